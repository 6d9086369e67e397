"""Files to validated models, each value knowing its file and line."""
