"""The usual names of a card table's columns, in the main European languages."""

import re
import unicodedata
from functools import lru_cache

ROLES = ("name", "text", "qty", "kind", "value", "art", "fact", "id")

# Earlier names win when a table has several. "Number", "No." and their translations are missing on purpose:
# they number the cards at least as often as they count them.
_NAMES = {
    "name": """name, title, card name, card title, nom, titre, nombre, título, titel, kartenname, nome, titolo, naam,
        nazwa, tytuł, název, názov, namn, navn, nimi, otsikko, név, cím, nume, titlu, naziv, ime, naslov, ad, isim,
        başlık, pavadinimas, nosaukums, название, имя, заголовок, назва, ім'я, име, заглавие, όνομα, τίτλος,
        bezeichnung, card, carte, carta, karte, kaart, karta, kort, карта, heading, term, word, question, front, mot,
        terme, palabra, término, pregunta, begriff, wort, frage, vorderseite, parola, domanda, palavra, pergunta, woord,
        vraag, pojęcie, słowo, pytanie, термин, слово, вопрос""",
    "text": """text, rules text, rule text, card text, rules, rule, description, texte, texto, testo, tekst, teksti,
        kartentext, regeltext, descripción, descrição, descrizione, descripció, beschreibung, beschrijving,
        omschrijving, opis, popis, treść, beskrivning, beskrivelse, kuvaus, szöveg, leírás, descriere, metin, açıklama,
        tekstas, aprašymas, teksts, apraksts, текст, описание, опис, κείμενο, περιγραφή, règle, règles, regla, reglas,
        regel, regeln, regels, regola, regole, regra, regras, zasady, pravidla, правила, effect, ability, effet, efecto,
        effekt, effetto, efeito, efekt, эффект, desc, body, content, details, definition, definición, definizione,
        definição, definitie, definicja, определение, meaning, answer, réponse, respuesta, antwort, risposta, resposta,
        antwoord, odpowiedź, ответ, back, rückseite""",
    "qty": """qty, quantity, copies, number of copies, no of copies, number of cards, how many, quantité, qté,
        exemplaires, nombre d'exemplaires, nombre de cartes, nombre de copies, cantidad, copias, ejemplares, anzahl,
        menge, stück, stückzahl, kopien, exemplare, quantità, qtà, copie, quantidade, qtd, qtde, quantitat, aantal,
        ilość, liczba kopii, liczba sztuk, sztuk, kopie, počet, množství, antal, antall, määrä, kpl, mennyiség, darab,
        darabszám, cantitate, količina, adet, miktar, kiekis, skaits, kogus, количество, кол-во, кількість, брой,
        ποσότητα, αντίτυπα, count""",
    "kind": """kind, type, card type, category, tipo, tipus, typ, kartentyp, catégorie, categoría, kategorie, kategoria,
        kategori, soort, rodzaj, druh, tyyppi, típus, tip, vrsta, tür, tipas, тип, вид, категория, категорія, τύπος,
        κατηγορία, class, classe, clase, klasse, sorte, suit, group, groupe, grupo, gruppe, gruppo, faction""",
    "value": """value, cost, points, valeur, coût, valor, coste, costo, puntos, wert, kosten, punkte, valore, punti,
        custo, pontos, waarde, punten, wartość, koszt, punkty, hodnota, cena, värde, kostnad, poäng, værdi, verdi, arvo,
        pisteet, érték, valoare, vrijednost, değer, puan, значение, стоимость, цена, очки, вартість, ціна, αξία, κόστος,
        price, prix, precio, preis, prezzo, preço, score, mana cost, power, strength""",
    "art": """art, image, picture, artwork, illustration, photo, img, pic, imagen, ilustración, foto, bild, abbildung,
        grafik, immagine, imagem, imatge, afbeelding, plaatje, obraz, obrazek, grafika, zdjęcie, obrázek, obrázok,
        billede, bilde, kuva, kép, imagine, slika, resim, görsel, изображение, картинка, рисунок, зображення, малюнок,
        εικόνα, icon, file, filename""",
    "fact": """fact, fun fact, flavour text, flavor text, flavour, flavor, did you know, trivia, anecdote,
        le saviez-vous, dato, dato curioso, curiosidad, sabías que, fakt, wissenswertes, curiosità, curiosidade, weetje,
        ciekawostka, zajímavost, fakta, érdekesség, факт, quote, lore""",
    "id": "id, card id, identifier, identifiant, identificador, kennung",
}
_ASIDES = "notes, note, comment, comments, remarks, todo, status, source, author, notas, notizen, kommentar, uwagi"
# Words that say nothing of a column's use, as in "Nom de la carte" or "Image file".
_FILLERS = {"card", "cards", "carte", "carta", "karte", "karty", "kaart", "карты", "de", "la", "del", "della", "da"}
_FILLERS |= {"der", "of", "the", "file", "path", "filename"}


def role_of(header: str) -> tuple[str, int] | None:
    """The role that a header usually has, and its rank among that role's names."""
    words = _words(header)
    core = [word for word in _words(re.sub(r"\(.*", "", header)) if word not in _FILLERS]
    return _roles().get("".join(words)) or _roles().get("".join(core))


def is_aside(header: str) -> bool:
    """Whether a column sounds like the author's own notes, which are never guessed to be a card's text."""
    return not set(_words(header)).isdisjoint(_ASIDES.split(", "))


def _words(header: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", header.casefold()))
    return re.findall(r"[^\W_]+", bare.replace("ł", "l").replace("ı", "i"))


@lru_cache(maxsize=1)
def _roles() -> dict[str, tuple[str, int]]:
    roles: dict[str, tuple[str, int]] = {}
    for role, names in _NAMES.items():
        for rank, name in enumerate(names.split(",")):
            roles.setdefault("".join(_words(name)), (role, rank))
    return roles
