"""The panels for printing, words and balance, in a real browser."""

from playwright.sync_api import expect

from referee.kit import Kit
from tests.support.browser import button, field
from tests.support.editor import pdf_text
from tests.support.prints import write_kit


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def download(page):
    with page.expect_download() as started:
        button(page, "Download the PDF").click()
    return pdf_text(started.value.path().read_bytes())


def test_changed_cards_go_into_the_box_that_was_printed_before_a_restart(start, pond):
    page = start("pond")
    button(page, "Print").click()
    field(page, "Pupils").fill("12")
    page.locator("[name=ink]").select_option("grey")
    expect(page.locator("#print-cost")).to_contain_text("in 3 sets")
    expect(page.locator("#print .pages img[src]").first).to_be_visible()
    download(page)
    button(page, "Yes, I printed it").click()
    expect(page.locator("#print-question")).to_contain_text("Last printed")

    page = start("pond")
    field(page, "Text").fill("Leaps.")
    button(page, "Print").click()
    field(page, "Changed cards only").check()
    expect(page.locator("#print-cost")).to_contain_text("Take out of each set:2 × Frog")
    expect(page.locator("[name=ink]")).to_have_value("grey")
    assert download(page).count("Leaps.") == 6
    button(page, "Yes, I printed it").click()
    expect(page.locator("#print-cost")).to_contain_text("Nothing to print")
    button(page, "Take that back").click()
    expect(page.locator("#print-cost")).to_contain_text("6 pieces")
    assert "--" not in page.locator("#print").text_content()


def test_words_outlast_a_reload_a_second_tab_and_an_outside_edit(start, pond):
    page, settings = start("pond"), pond.kit / "templates/pond/game.toml"
    button(page, "Words and colours").click()
    field(page, "Title").fill("My lake")
    page.reload()
    button(page, "Words and colours").click()
    expect(field(page, "Title")).to_have_value("My lake")

    page.locator("#words").get_by_role("button", name="Undo").click()
    expect(field(page, "Title")).to_have_value("Pond")
    page.locator("#words").get_by_role("button", name="Redo").click()

    other = page.context.new_page()
    other.goto(page.url)
    button(other, "Words and colours").click()
    field(other, "Tagline").fill("From the other tab.")
    expect(field(page, "Tagline")).to_have_value("From the other tab.")
    other.close()

    settings.write_text("# A note\n" + settings.read_text().replace('"Pond"', '"Outside"'))
    button(page, "Save the words").click()
    expect(page.locator("#words-status")).to_contain_text("Not saved: 1 change")
    expect(page.locator("#words").get_by_role("alert")).to_contain_text("Outside")
    expect(field(page, "Title")).to_have_value("My lake")
    assert Kit(pond.kit).settings("pond")["title"] == "Outside"
    button(page, "Keep mine").click()
    field(page, "Title").press("Control+s")
    expect(page.locator("#title")).to_have_text("My lake")
    assert ("# A note" in settings.read_text(), "From the other tab." in settings.read_text()) == (True, True)


def test_a_language_is_added_and_what_is_left_is_translated(start, pond):
    page = start("pond")
    button(page, "Words and colours").click()
    tab(page, "Languages")
    field(page, "Language to add").select_option("fr")
    button(page, "Add the language").click()
    field(page, "Jumps.").fill("Saute. " * 150)
    expect(field(page, "Jumps.")).to_have_attribute("aria-invalid", "true")
    field(page, "Jumps.").fill("Saute.")
    field(page, "Hides.").fill("Se cache.")

    table = pond.kit / "cards.csv"
    table.write_text(table.read_text().replace("Hides.", "Basks."))
    expect(page.locator("#words .callout:visible")).to_contain_text("Se cache.")
    button(page, "Drop it").click()
    button(page, "Save the words").click()
    expect(page.locator("#words-status")).to_have_text("Saved.")
    field(page, "Only what is left").check()
    expect(field(page, "Jumps.")).to_be_hidden()
    expect(field(page, "Basks.")).to_be_visible()
    assert "Jumps.,Saute." in (pond.kit / "templates/pond/strings.fr.csv").read_text("utf-8-sig")


def test_a_lost_card_is_printed_for_its_set_and_not_remembered(start, pond):
    page = start("pond")
    button(page, "Print").click()
    field(page, "Pupils").fill("12")
    expect(page.locator("[name=backs] :checked")).to_have_text("Usual: two-sided")
    download(page)
    button(page, "Yes, I printed it").click()
    expect(page.locator("#print-question")).to_be_focused()

    page.reload()
    button(page, "Print").click()
    expect(page.locator("[name=backs] :checked")).to_have_text("Usual: two-sided")
    page.get_by_text("Replace a lost card").click()
    page.locator("[name=lost]").select_option(label="Newt")
    field(page, "Number of its set").fill("3")
    expect(page.locator("#print-cost")).to_contain_text("1 piece")
    text = download(page)
    assert (text.count("Hides."), "Jumps." in text, "set 3" in text.lower()) == (1, False, True)
    expect(page.locator("#print-result")).to_contain_text("pond-spare.pdf")
    assert len(pond.send("GET", "/api/games/pond/prints").json["prints"]) == 1


def test_a_list_s_own_columns_come_first_and_its_class_shares_one_set(start, editor):
    settings = 'title = "Sums"\ntable-layout = "loop"\n[layout-parts]\n[table-columns]\nlines = ["topic"]\n'
    rows = "".join(f"sums,{n} + {n},{2 * n},Doubles\n" for n in range(1, 5))
    settings += 'labels = { topic = "Topic" }\n'
    write_kit(editor.kit, {"templates/sums/game.toml": settings, "cards.csv": "game,name,text,topic\n" + rows})
    page = start("sums")
    expect(page.locator("#fields label").nth(3)).to_have_text("Topic")
    button(page, "Print").click()
    expect(page.locator("#sets")).to_have_text("1 set, for the whole class")


def test_a_lean_set_comes_back_after_large_print_and_a_download_offers_to_save(start, pond):
    page = start("pond")
    field(page, "Text").fill("Leaps.")
    button(page, "Print").click()
    lean, large = page.locator("[name=lean]"), page.locator("[name=large]")
    lean.check()
    large.check()
    expect(lean).not_to_be_checked()
    expect(page.get_by_text("either lean or in large print")).to_be_visible()
    large.uncheck()
    expect(lean).to_be_checked()
    download(page)
    button(page, "Save them").click()
    expect(page.locator("#print-result")).to_contain_text("Your edits are saved.")
    assert "Leaps." in (pond.kit / "cards.csv").read_text("utf-8")
