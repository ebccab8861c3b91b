"""Checks of the product itself: calibration, fairness, scenarios and model comparison."""
