"""Moving: the hands, the keyboard and the mouse."""
