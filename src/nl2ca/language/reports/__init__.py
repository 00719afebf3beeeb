"""Reading a whole report, or a whole turn of an interview, for all the rules and preferences in it."""
