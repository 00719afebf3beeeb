from .errors import InputError as InputError
from .errors import Nl2caError as Nl2caError
