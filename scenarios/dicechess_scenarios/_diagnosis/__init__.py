"""From an engine's wrong answers to the known faults that explain them."""

from .diagnosis import Diagnosis, describe, diagnose
from .fitting import Observation, best_fits

__all__ = ["Diagnosis", "Observation", "best_fits", "describe", "diagnose"]
