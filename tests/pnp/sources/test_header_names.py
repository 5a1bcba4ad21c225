import pytest

from pnp.sources.columns.roles import is_bookkeeping, is_choice, is_right_answer, role_of, side_of

ROLES = {
    "name": "Key word|Keywords|Terms|Question - up to 120 letters|Questions|Front side|Question text|Wörter|Mots",
    "text": "Definitions|Definiciones|Meanings|Answers|Back text|Verso|Abilities",
    "qty": "Ilość w pudełku|Copies per set|Quantity in deck|Anzahl Karten|Quantities|Count",
    "art": "Front picture|Question image|Images|Image file|Bild Vorderseite",
    "back_art": "Back picture|Answer image|Image de la réponse|back_image",
    None: "Count of legs|Answer time|Ilość nóg|Anzahl Beine|Tips|Powers|Answer 1|Back legs|Question number",
}


@pytest.mark.parametrize("role", ROLES)
def test_plurals_and_phrases_have_their_role(role):
    found = {header: (role_of(header) or [None])[0] for header in ROLES[role].split("|")}
    assert found == dict.fromkeys(found, role)


def test_only_sides_questions_and_answers_name_a_side():
    fronts = ["Front", "Questions", "Question - up to 120 letters", "Prompt", "Pytanie", "Card front", "Recto"]
    backs = ["Back", "Answer(s)", "Response", "Rückseite", "Back of card", "Ответ"]
    neither = ["Term", "Definition", "Word", "Meaning", "Answer 1", "Answer time", "Front picture", "Text", ""]
    assert [set(map(side_of, headers)) for headers in (fronts, backs, neither)] == [{"front"}, {"back"}, {""}]


@pytest.mark.parametrize(
    ("test", "yes", "no"),
    [
        (
            is_choice,
            "Option A|Choice 2|Answer 1 - up to 75 letters|Wrong answer 1|Incorrect answer|Distractor|Antwort B|"
            "Respuesta incorrecta 2|Mauvaises réponses|option1|Incorrect Answer 2 (Optional)",
            "A|Answer|Options|Correct answer|Question 1|Answer time|1",
        ),
        (
            is_right_answer,
            "Correct answer(s) - choose at least one|Correct|Right answer|Solution|Key|Bonne réponse|Lösung|"
            "Respuesta correcta|Poprawna odpowiedź|Correct option",
            "Answer|Key word|Right|Incorrect answer|Rights",
        ),
        (
            is_bookkeeping,
            "id|Card ID|Notes|Tags|Comments|Status|#|No.|Number|Timestamp|Time limit (sec) - 5, 10|URL|guid|Deck|"
            "Note type|Teacher's notes|Question number|Uwagi|Lp.|Source",
            "Musical note|Number of legs|Atomic number|Conservation status|Food source|Time|Name|Question|Image|",
        ),
    ],
)
def test_choices_right_answers_and_bookkeeping(test, yes, no):
    assert [header for header in yes.split("|") if not test(header)] == []
    assert [header for header in no.split("|") if test(header)] == []
