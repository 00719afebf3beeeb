"""Turn what people say about their decisions into a cognitive model that decides as they do.

The public names are listed in `__init__.pyi`. Each is imported on first use, so that commands start quickly.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
