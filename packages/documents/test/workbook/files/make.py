"""Makes the files beside it. Needs openpyxl, XlsxWriter and LibreOffice."""
import datetime, os, subprocess
import openpyxl, xlsxwriter
from openpyxl.comments import Comment

os.chdir(os.path.dirname(os.path.abspath(__file__)))
CELLS = [
    ("a & <b> 😀", "General"),
    ("  two  spaces\nand a line", "General"),
    ("007", "General"),
    ("é" * 9000 + "長" * 9000, "General"),
    (-1234.5, '"€"#,##0.00'),
    (0.125, "0.0%"),
    (2134, "00000"),
    (12345, "00000"),
    (datetime.date(2024, 2, 29), "dd/mm/yyyy"),
    (datetime.datetime(2024, 12, 31), "yyyy-mm-dd hh:mm"),
    (datetime.time(9, 30), "h:mm"),
    (datetime.timedelta(hours=30, minutes=5), "[h]:mm"),
]
FORMULAS = ["=1/0", "=B5*2", '="x"&"y"']

book = openpyxl.Workbook()
book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
sheet = book.active
sheet.title = "Données"
for row, (value, pattern) in enumerate(CELLS, 1):
    sheet.cell(row, 2, value).number_format = pattern
for row, formula in enumerate(FORMULAS, 1):
    sheet.cell(row, 4, formula)
sheet.merge_cells("E1:F2")
sheet["B2"].comment = Comment("Check\nthis", "Ada")
sheet.row_dimensions[3].hidden = True
sheet.column_dimensions["D"].hidden = True
hidden = book.create_sheet("Rates")
hidden.sheet_state = "hidden"
for _ in range(3):
    hidden.append([7, 7])
book.save("openpyxl.xlsx")

with xlsxwriter.Workbook("xlsxwriter.xlsx") as book:
    sheet = book.add_worksheet("Données")
    for row, (value, pattern) in enumerate(CELLS):
        sheet.write(row, 1, value, book.add_format({"num_format": pattern}))
    sheet.write_column(0, 3, FORMULAS)
    sheet.merge_range("E1:F2", "")
    sheet.write_comment("B2", "Check\nthis", {"author": "Ada"})
    sheet.set_row(2, options={"hidden": True})
    sheet.set_column("D:D", options={"hidden": True})
    hidden = book.add_worksheet("Rates")
    hidden.hide()
    for row in range(3):
        hidden.write_row(row, 0, [7, 7])

for kind in ("xlsx", "xls", "ods"):
    subprocess.run(["soffice", "--headless", "--convert-to", kind, "--outdir", "out", "openpyxl.xlsx"], check=True)
    os.replace(f"out/openpyxl.{kind}", f"libreoffice.{kind}")
os.rmdir("out")
