"""Teaching the reader of whole reports."""
