"""The Summit gang's emblem: three peaks, the tallest capped with snow."""

from raster import Paint, Raster

# In half-widths of the emblem.
SUMMIT, SHOULDER, SHOULDER_ASIDE, SNOWLINE = 1.2, 0.74, 0.64, 0.72
STEEPNESS = 2  # A whole number, which keeps the slopes even and the notches open at any size.


def emblem(raster: Raster, centre: int, base: int, size: int, rock: Paint, snow: Paint) -> None:
    """Stands on row `base` and reaches `size` px either side of `centre`."""
    aside, up = abs(raster.x - centre), base - raster.y
    summit = up <= round(SUMMIT * size) - STEEPNESS * aside
    shoulders = up <= round(SHOULDER * size) - STEEPNESS * abs(aside - round(SHOULDER_ASIDE * size))
    tooth = max(1, size // 8)
    snowline = round(SNOWLINE * size) - abs(aside % (2 * tooth) - tooth)
    raster.fill((summit | shoulders) & (up >= 0), rock).fill(summit & (up > snowline), snow)
