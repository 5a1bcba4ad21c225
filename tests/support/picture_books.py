"""Workbooks with pictures in them, and the colours that come out."""

import io

import xlsxwriter

from tests.support.kits import picture

RED, GREEN, BLUE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
COLOURS = (RED, GREEN, BLUE, PINK)
# In pixels.
ROW, COLUMN = 80, 110


def picture_book(rows, over=(), inside=(), change=lambda book, sheet: None, row_height=ROW):
    """`over` and `inside` list (cell, colour or file), and `over` perhaps options. A picture is 70 by 50 pixels."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.set_column_pixels(0, 20, COLUMN)
        for number in range(len(rows) + 3):
            sheet.set_row_pixels(number, row_height)
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for cell, shown, *options in over:
            sheet.insert_image(cell, "a.png", {**_data(shown), "x_scale": 0.1, "y_scale": 0.1, **dict(*options)})
        for cell, shown in inside:
            sheet.embed_image(cell, "a.png", _data(shown))
        change(book, sheet)
    return file.getvalue()


def colours_in(image):
    found = {colour for count, colour in image.convert("RGB").getcolors(1_000_000) if count > 50}
    return [colour for colour in COLOURS if colour in found]


def front_colours(printed):
    return [colours_in(printed.image_of(front)) for front in printed.fronts()]


def _data(shown):
    return {"image_data": io.BytesIO(shown if isinstance(shown, bytes) else picture(shown))}
