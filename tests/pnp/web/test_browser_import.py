"""Starting, renaming and removing a game, and giving it pictures, in a real browser."""

from base64 import b64encode

from PIL import Image
from playwright.sync_api import expect

from referee.kit import Kit
from tests.support.browser import button, field
from tests.support.editor import picture_file
from tests.support.kits import pixel
from tests.support.pictures import BLUE, RED, holding, saved
from tests.support.prints import build

SEND = """(target, [kind, files, text]) => {
  const data = new DataTransfer();
  const bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  for (const [name, content] of files) data.items.add(new File([bytes(content)], name));
  if (text) data.setData("text/plain", text);
  const about = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  target.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, about) : new DragEvent(kind, about));
}"""
LOOKS = """(rows) => rows.map((row) => {
  const cells = [...row.querySelectorAll("td div")];
  const { textDecorationLine, fontWeight } = getComputedStyle(cells[0]);
  const look = textDecorationLine === "line-through" ? "struck" : fontWeight > 400 ? "bold" : "plain";
  return [look, cells.map((cell) => cell.innerText)];
})"""


def send(target, kind, files, text=""):
    target.evaluate(SEND, [kind, [(name, b64encode(data).decode()) for name, data in files.items()], text])


def test_pasted_cells_are_corrected_made_into_a_game_renamed_removed_and_restored(start, tmp_path):
    page = start()
    button(page, "Paste or type a list").click()
    page.keyboard.type("owl - búho\nbat - murciélago")
    button(page, "Continue").click()
    expect(page.get_by_role("cell", name="murciélago", exact=True)).to_be_visible()
    button(page, "Cancel").click()
    button(page, "Paste or type a list").click()
    expect(page.get_by_role("textbox")).to_have_value("owl - búho\nbat - murciélago")
    page.keyboard.press("Escape")
    # Excel puts a picture of the cells beside their text.
    send(page.locator("#home:visible"), "paste", {"image.png": picture_file("red")}, "key\tllave\ndoor\tpuerta\n")
    button(page, "“Row of headings”").first.click()
    header_row = page.get_by_role("combobox", name="Row of headings")
    expect(header_row).to_be_focused()
    header_row.select_option(label="None")
    expect(page.locator("#import-count")).to_contain_text("2 rows")
    field(page, "Role of column B").select_option(label="Name or question")
    expect(field(page, "Role of column A")).to_have_value("text")
    field(page, "Flashcards").check()
    expect(page.locator(".layout:has(:checked) img")).to_have_count(3)
    page.set_viewport_size({"width": 640, "height": 720})
    expect(button(page, "Make the game")).to_be_in_viewport(ratio=1)
    page.get_by_role("textbox", name="Title").fill("En casa")
    page.keyboard.press("Enter")
    expect(field(page, "Name")).to_have_value("llave")

    page.get_by_role("link", name="All games").click()
    button(page, "Rename: En casa").click()
    page.keyboard.type("La casa\n")
    button(page, "Remove: La casa").dblclick()
    expect(page.locator("#own")).to_be_hidden()
    page.get_by_text("Removed games (1)").click()
    button(page, "Restore: La casa").click()
    expect(page.get_by_role("link", name="La casa")).to_be_focused()
    printed = build("en-casa", tmp_path / "out", tmp_path / "my-kit")
    assert "llave" in printed.text_of(printed.fronts()[0])
    assert ("key" in printed.text_of(printed.backs(id="llave")[0]), "La casa" in printed.text) == (True, True)


def test_a_remedy_names_a_menu_of_the_page_and_one_of_its_choices(start):
    page = start()
    notes = page.locator("#import-notes")
    send(page.locator("#home:visible"), "drop", {"words.txt": b"key / llave\ndoor / puerta\nroof / tejado\n"})
    expect(notes).to_contain_text("set “Split lines at” to Slash.")
    page.get_by_role("combobox", name="Split lines at").select_option(label="Slash")
    expect(page.get_by_role("cell", name="puerta", exact=True)).to_be_visible()

    send(page.locator("#import"), "drop", {"words.csv": "Name,Text\nkůň,horse\n".encode("cp1250")})
    expect(notes).to_contain_text("(Central European")
    button(page, "“Alphabet”").click()
    page.locator(":focus").select_option(label="Central European")
    expect(notes).not_to_contain_text("Alphabet")
    expect(page.get_by_role("cell", name="kůň", exact=True)).to_be_visible()


def test_pictures_are_dropped_pasted_and_framed_as_they_then_print(start, pond, tmp_path):
    halves = Image.new("RGB", (2400, 800), RED)
    halves.paste(BLUE, (1200, 0, 2400, 800))
    page = start("pond")
    picture = field(page, "Picture")
    send(page.get_by_role("option", name="Newt"), "drop", {"Scan 1.svg": holding(picture_file("green"))})
    expect(picture).to_have_value("scan-1.svg")
    expect(field(page, "Name")).to_have_value("Newt")
    send(
        page.locator("body"), "drop", {"FROG.png": picture_file("red"), "toad.png": picture_file("red"), "a.doc": b"a"}
    )
    expect(page.locator("#notices")).to_contain_text("on no card: toad.png")
    expect(page.locator("#notices")).to_contain_text("a.doc: This picture cannot be used")
    send(field(page, "Text"), "paste", {"image.png": saved(halves, "PNG")})
    expect(picture).to_have_value("newt.png")

    button(page, "Move and zoom").click()
    field(page, "Zoom").fill("0")
    page.get_by_role("application").hover()
    page.mouse.down()
    page.mouse.move(0, 400, steps=3)
    page.mouse.up()
    button(page, "Done").click()
    assert picture.input_value().startswith("newt.png @ ")
    button(page, "Save").click()
    expect(page.locator("#status")).to_contain_text("Saved in")
    assert Kit(pond.kit).cards("pond")[0].cells["art"] == "frog.png"
    printed = build("pond", tmp_path / "out", pond.kit)
    assert [pixel(printed, printed.fronts(id="newt")[0], x, y) for x, y in ((6, 20), (57, 45))] == [BLUE] * 2

    button(page, "Undo").click()
    expect(picture).to_have_value("newt.png")


def test_a_list_outlasts_a_reload_and_a_layout_that_cannot_print_is_told_and_changed(start, tmp_path):
    page = start()
    button(page, "Paste or type a list").click()
    page.get_by_role("textbox").fill("cat - chat\ndog - chien\nbird - oiseau\nfish - poisson")
    button(page, "Continue").click()
    field(page, "Bingo").check()
    expect(page.locator("#import-count")).to_contain_text("cannot be printed yet: Bingo needs 9")
    page.reload()
    button(page, "Make the game anyway").click()
    button(page, "Change layout").click()
    field(page, "Pairs").check()
    button(page, "Use this layout").click()
    expect(field(page, "Name")).to_have_value("cat")
    assert Kit(tmp_path / "my-kit").settings("my-cards")["table-layout"] == "pairs"

    button(page, "Print").click()
    page.locator("[name=paper]").first.select_option("a4")
    page.locator("[name=lean]").check()
    button(page, "Download the PDF").click()
    expect(page.locator("#print-result")).to_contain_text("Downloaded")
    page.reload()
    button(page, "Print").click()
    expect(page.locator("[name=lean]")).to_be_checked()
    page.goto(page.url.replace("my-cards", "bacttle"))
    expect(page.locator("#print-form [name=paper]")).to_have_value("a4")


def test_an_imported_cards_fault_names_its_card_and_box_and_goes_once_it_is_mended(start):
    page = start()
    table = b"Rivers\n\nKey word,Meaning,How many\nSource,Its start,1\nMouth,Its end,two\nDelta,,1\nBend,A turn,1\n"
    send(page.locator("#home:visible"), "drop", {"rivers.csv": table})
    field(page, "Flashcards").check()
    expect(page.locator("#import-count")).to_contain_text("as Flashcards")
    page.locator("#import-make").click()
    expect(page.locator("#tally")).to_contain_text("1 fault and 1 warning")
    button(page, "Print").click()
    expect(page.locator("#print")).to_contain_text('Card "Delta", Meaning: There is no answer in "Delta".')
    button(page, 'Card "Mouth", How many:').click()
    field(page, "How many").fill("2")
    expect(page.locator("#tally")).to_contain_text("to print: 1 warning")
    expect(page.locator("#notices")).not_to_contain_text("two")


def test_both_halves_of_a_row_are_in_view_and_the_pieces_are_counted(start):
    page = start()
    button(page, "Paste or type a list").click()
    page.keyboard.insert_text("Word\tMeaning\n" + "".join(f"word {n}\tmeaning {n}\n" for n in range(6)))
    button(page, "Continue").click()
    field(page, "Flashcards").check()
    button(page, "Make the game").click()
    back = page.get_by_role("img", name="The back of word 0")
    for width, height in ((1366, 768), (1920, 700), (800, 600)):
        page.set_viewport_size({"width": width, "height": height})
        expect(back).to_be_in_viewport(ratio=1)
        stage, box = page.locator("#stage").bounding_box(), back.bounding_box()
        assert box["y"] + box["height"] <= stage["y"] + stage["height"] + 1
    button(page, "Change layout").click()
    field(page, "Dominoes").check()
    button(page, "Use this layout").click()
    expect(page.get_by_role("img", name="The other piece that shows word 0")).to_be_visible()
    expect(page.locator("#tally")).to_contain_text("6 designs, 7 to print")
    field(page, "Copies").fill("3")
    expect(page.locator("#tally")).to_contain_text("6 designs, 7 to print: 1 warning")
    assert page.locator("#fields .warning").bounding_box()["width"] > 250
    field(page, "Copies").fill("0")
    expect(page.locator("#tally")).to_contain_text("6 designs, 6 to print")


def test_only_lines_that_are_not_printed_are_struck_through_and_no_card_looks_like_the_headings(start):
    quiz = "1. Which is a gas?\na) Iron\nb) Neon\n{}\n---\n2. What is `2*3`?\na) Five\nb) Six\n{}\n"
    questions = [["Which is a gas?", "Iron", "Neon", "B) Neon"], ["What is 2*3?", "Five", "Six", "B) Six"]]
    rest = [["Atom"], ["Gene"], ["Ion"]]
    page = start()
    for at, (text, cards, struck) in enumerate(
        [
            (quiz.format("Answer: B", "Answer: B"), questions, []),
            ("Good luck!\n\n" + quiz.format("", "\nAnswer key\n1. B\n2. B"), questions, ["Good luck!"]),
            ("Q: Two twos?\nA: 4\n\nQ: Two threes?\nA: 6\n", [["Two twos?", "4"], ["Two threes?", "6"]], []),
            ("- Cell\n  has a wall\n- Atom\n- Gene\n- Ion\n", [["Cell\nhas a wall"], *rest], []),
            ("{{c1::Rome}} is old\tItaly\n", [["[...] is old", "Rome is old\nItaly"]], []),
        ]
    ):
        send(page.locator("#import:visible, #home:visible"), "drop", {f"{at}.txt": text.encode()})
        expect(page.locator("#import-file")).to_have_text(f"{at}.txt")
        rows = page.locator("#import-grid tbody tr").evaluate_all(LOOKS)
        assert [cells for look, cells in rows if look == "plain"] == cards
        assert [(look, cells[0]) for look, cells in rows if look != "plain"] == [("struck", line) for line in struck]


def test_a_long_typed_quiz_is_counted_in_questions_and_has_no_row_of_headings_to_choose(start):
    page = start()
    quiz = "".join(f"{number}. Is it {number}?\na) Yes\nb) No\nAnswer: A\n" for number in range(1, 44))
    send(page.locator("#home:visible"), "paste", {}, quiz)
    expect(page.locator("#import-grid caption")).to_have_text("and 3 more rows")
    expect(page.get_by_role("combobox", name="Row of headings")).to_be_hidden()
    page.get_by_role("combobox", name="Split lines at").select_option(label="None")
    expect(page.get_by_role("combobox", name="Row of headings")).to_be_visible()


def test_a_sort_with_several_cards_in_a_row_shows_the_list_as_typed_and_its_columns_can_be_chosen(start):
    page = start()
    for name, cells, cards in (
        ("states.csv", [["Solid", "Liquid"], ["ice", "milk"], ["sand", "oil"], ["wood", "rain"]], 6),
        ("foods.txt", [["Grain: rice, oats, rye"], ["Dairy: milk, cheese, cream"], ["Fruit: fig, pear, plum"]], 9),
    ):
        send(page.locator("#import:visible, #home:visible"), "drop", {name: "\n".join(map(",".join, cells)).encode()})
        expect(page.locator("#import-file")).to_have_text(name)
        page.locator("#import-layouts input[value=sort]").check()
        expect(page.locator("#import-head")).to_contain_text(f"{cards} rows, as Sort")
        shown = [row for _, row in page.locator("#import-grid tbody tr").evaluate_all(LOOKS)]
        assert list(map(": ".join, shown)) == list(map(": ".join, cells))
    page.locator("#import-role-0").select_option("name")
    expect(page.locator("#import-head")).to_contain_text("3 rows, as Sort")


def test_a_doubt_about_the_headings_is_settled_with_one_press(start):
    page = start()
    send(page.locator("#home:visible"), "paste", {}, "Organ\tJob\nHeart\tPumps\nLung\tBreathes\nEye\tSees\n")
    button(page, "It is right as it is").click()
    expect(page.locator("#import-notes .warning")).to_have_count(0)
    expect(page.locator("#import-count")).to_contain_text("4 rows")


def test_another_layouts_doubts_are_kept_and_offer_no_split_that_would_be_refused(start):
    page = start()
    send(page.locator("#home:visible"), "paste", {}, "1914: The war begins\n1916: The Somme\n1915: A liner sinks\n")
    button(page, "Make the game").click()
    page.get_by_text("Change layout").click()
    field(page, "Sort").check()
    expect(page.locator("#import-notes")).to_contain_text("start a new game from your list")
    expect(page.get_by_role("combobox", name="Split lines at")).to_be_hidden()
    button(page, "Use this layout").click()
    expect(field(page, "Name")).to_be_visible()
    expect(page.get_by_text("gives the order away").first).to_be_visible()
