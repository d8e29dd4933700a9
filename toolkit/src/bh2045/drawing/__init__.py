"""Cards as pictures, for the table, the workshop and the printer."""

from bh2045.drawing.faces import card_svg
from bh2045.drawing.sheets import sheets_html

__all__ = ["card_svg", "sheets_html"]
