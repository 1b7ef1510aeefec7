"""The verbs that the commands and Python users share."""
