"""The text in each kind of file, with its speakers where the file names them."""
