"""The measurements and targets that tools/calibrate.py reports."""
