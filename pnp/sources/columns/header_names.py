"""What people call the columns of a card table, in the main European languages. Commas divide each list."""

# Earlier names win when a table has several. "Number", "No." and their translations are missing on purpose:
# they number the cards at least as often as they count them.
ROLE_NAMES = {
    "name": """name, title, card name, card title, nom, titre, nombre, título, titel, kartenname, nome, titolo, naam,
        nazwa, tytuł, název, názov, namn, navn, nimi, otsikko, név, cím, nume, titlu, naziv, ime, naslov, ad, isim,
        başlık, pavadinimas, nosaukums, название, имя, заголовок, назва, ім'я, име, заглавие, όνομα, τίτλος,
        bezeichnung, card, carte, carta, karte, kaart, karta, kort, карта, heading, term, word, question, front, mot,
        terme, palabra, término, pregunta, begriff, wort, frage, vorderseite, parola, domanda, palavra, pergunta, woord,
        vraag, pojęcie, słowo, pytanie, термин, слово, вопрос, key word, key term, vocabulary,
        vocabulary word, vocab, vocab word, headword, concept, prompt, mot-clé, vocabulaire, palabra clave,
        vocabulario, concepto,
        vokabel, stichwort, fachbegriff, parola chiave, termine, termo, begrip, słówko, hasło, namen, begriffe, wörter,
        vokabeln, parole, nomi, woorden, begrippen, nazwy, pojęcia, słowa, słówka, термины, слова""",
    "text": """text, rules text, rule text, card text, rules, rule, description, texte, texto, testo, tekst, teksti,
        kartentext, regeltext, descripción, descrição, descrizione, descripció, beschreibung, beschrijving,
        omschrijving, opis, popis, treść, beskrivning, beskrivelse, kuvaus, szöveg, leírás, descriere, metin, açıklama,
        tekstas, aprašymas, teksts, apraksts, текст, описание, опис, κείμενο, περιγραφή, règle, règles, regla, reglas,
        regel, regeln, regels, regola, regole, regra, regras, zasady, pravidla, правила, effect, ability, effet, efecto,
        effekt, effetto, efeito, efekt, эффект, desc, body, content, details, definition, definición, definizione,
        definição, definitie, definicja, определение, meaning, answer, réponse, respuesta, antwort, risposta, resposta,
        antwoord, odpowiedź, ответ, back, rückseite, explanation, translation,
        english equivalent, traduction, traducción, übersetzung,
        traduzione, tradução, vertaling, tłumaczenie, перевод, bedeutung, erklärung, signification, significado,
        significato, betekenis, znaczenie, definitionen, beschreibungen, definizioni, descrizioni, definições,
        descrições, definicje, opisy, определения""",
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
        εικόνα, icon, file, filename, bilder, immagini, imagens, afbeeldingen, obrazki, zdjęcia, картинки""",
    "fact": """fact, fun fact, flavour text, flavor text, flavour, flavor, did you know, trivia, anecdote,
        le saviez-vous, dato, dato curioso, curiosidad, sabías que, fakt, wissenswertes, curiosità, curiosidade, weetje,
        ciekawostka, zajímavost, fakta, érdekesség, факт, quote, lore""",
    "id": "id, card id, identifier, identifiant, identificador, kennung",
}

QUESTIONS = """question, prompt, pregunta, frage, fragen, domanda, domande, pergunta, vraag, vragen, pytanie, pytania,
    otázka, fråga, spørgsmål, spørsmål, kysymys, kérdés, întrebare, pitanje, soru, klausimas, вопрос, вопросы,
    питання, въпрос, ερώτηση"""
ANSWERS = """answer, response, réponse, respuesta, antwort, antworten, risposta, risposte, resposta, antwoord,
    antwoorden, odpowiedź, odpowiedzi, odpověď, svar, vastaus, válasz, răspuns, odgovor, cevap, atsakymas, ответ,
    ответы, відповідь, отговор, απάντηση"""
FRONTS = """front, recto, anverso, frente, vorderseite, vorne, fronte, voorkant, przód, awers, přední, framsida,
    forside, etupuoli, лицевая, лицо"""
BACKS = """back, reverse, verso, reverso, dorso, rückseite, hinten, retro, achterkant, tył, rewers, zadní, baksida,
    bagside, bakside, takapuoli, оборотная, обратная, оборот"""

# These are choices only with a number or a letter. "Options" alone may be anything.
OPTIONS = """option, choice, alternative, answer option, answer choice, possible answer, choix, proposition, opción,
    alternativa, auswahl, antwortmöglichkeit, opzione, scelta, opção, optie, keuze, opcja, wariant, možnost,
    alternativ, vaihtoehto, seçenek, вариант, вариант ответа, варіант, επιλογή"""
DISTRACTORS = "distractor, distracter, distracteur, distraktor, distrattore, distrator, afleider, dystraktor, decoy"
WRONG = """wrong, incorrect, false, mauvaise, fausse, incorrecte, incorrecta, falsa, errónea, falsch, falsche,
    sbagliata, errata, errada, incorreta, fout, foute, onjuist, błędna, zła, niepoprawna, nieprawidłowa, špatná, fel,
    forkert, väärä, rossz, greșit, yanlış, неправильный, неверный, λάθος"""
RIGHT = """correct, right, bonne, correcte, correcta, richtig, richtige, korrekte, corretta, giusta, esatta, correta,
    certa, juist, juiste, goede, poprawna, prawidłowa, dobra, správná, rätt, rigtigt, riktig, oikea, helyes, corect,
    doğru, правильный, верный, правильна, σωστή"""
SOLUTIONS = """correct, correcte, correcta, correcto, richtig, corretta, correta, juist, poprawna, solution, key,
    answer key, corrigé, solución, clave, lösung, lösungen, soluzione, solução, gabarito, oplossing, rozwiązanie, klucz,
    řešení, facit, megoldás, решение, ключ, λύση"""

# These say more about a word, and so are not its other half while another column could be.
ASIDES = """example, example sentence, sentence, sample sentence, in a sentence, usage, context, exemple, ejemplo,
    beispiel, beispielsatz, esempio, exemplo, voorbeeld, przykład, příklad, örnek, enghraifft, пример, pronunciation,
    prononciation, pronunciación, aussprache, wymowa, pinyin, romaji, transliteration, hint,
    part of speech, word class, rank, gender, article, artikel"""
# These say whose a picture is.
CREDITS = "credit, photo credit, picture credit, image credit, attribution, copyright, licence, license, photographer"
# These explain an answer, and so are not its question.
REASONS = "why, reason, explanation, correction, pourquoi, explication, por qué, explicación, warum, begründung"
# With a number, each of these heads a list of its own.
PERIODS = """week, wk, unit, lesson, chapter, semaine, unité, leçon, chapitre, semana, unidad, lección, woche, lektion,
    kapitel"""

# Of several columns of figures, these tell which one puts a timeline in order.
TIMES = "year, date, when, année, año, fecha, jahr, datum"
STARTS = "start, start year, start date, started, from, began, born, birth, début, inicio, beginn, von, geboren"
ENDS = "end, end year, end date, ended, finish, to, until, died, death, fin, ende, bis, gestorben"

NUMBERINGS = "no, nr, num, number, numéro, número, nummer, numer, číslo, номер, sıra, sıra no"
BOOKKEEPING = """id, guid, uuid, uid, identifier, identifiant, identificador, kennung, no, nr, num, number, index,
    row, serial, item no, item number, numéro, número, nummer, numer, lp, lfd nr, číslo, номер, note, comment, remark,
    todo, to do, status, done, source, author, nota, notiz, notizen, anmerkung, anmerkungen, bemerkung,
    bemerkungen, kommentar, kommentare, quelle, remarque, commentaire, statut, comentario, observaciones, observações,
    fuente, commento, commenti, opmerking, opmerkingen, notitie, uwagi, notatki, komentarz, źródło, poznámka, poznámky,
    примечание, примечания, заметки, комментарий, статус, tag, étiquette, etiqueta, schlagwörter, tagi, теги, метки,
    timestamp, time stamp, created, modified, updated, last modified, last updated, date added, date created, version,
    horodateur, marca temporal, zeitstempel, sygnatura czasowa, отметка времени, time limit, time in seconds, timer,
    temps limite, limite de temps, límite de tiempo, tiempo límite, zeitlimit, tijdslimiet, limit czasu, url, link,
    hyperlink, lien, enlace, ссылка, deck, deck name, notetype, note id, question type"""
# Beside one of the headings that follow it, such a column is part of what is taught.
TAUGHT_BESIDE = {
    "author": "title, book, book title, novel, play, poem, story, work, quote, quotation, character, extract",
    "source": "quote, quotation, extract, river, mouth, nutrient, vitamin",
    "status": "species, animal, habitat",
}
FIRST_NAMES = "first name, forename, given name, prénom, vorname, voornaam"
LAST_NAMES = "surname, last name, family name, nom, nom de famille, nachname, achternaam"
HONORIFICS = "mr, mrs, ms, miss, mx, dr, prof, professor, rev, sir, dame, lord, lady, king, queen, prince, princess"
MEASURES = """length, height, width, depth, weight, mass, speed, top speed, size, area, population, age, lifespan,
    strength, power, intelligence, agility, stamina, price, diameter, distance, temperature, rating, attack, defence"""
# What a school records of a pupil, and other pupils should not read.
PRIVATE = """sen, sen status, sen need, send status, send need, ehcp, iep, pupil premium, fsm, free school meals, eal,
    upn, medical needs, medical notes, allergies, safeguarding"""
# Only beside those, since PP may be a past participle, and a date of birth a king's.
ALSO_PRIVATE = "pp, dob, d o b, date of birth, reading age, spelling age, ethnicity, address, target grade, attendance"
# In a grid that compares things, these head the labels down its side.
COMPARED_BY = "feature, characteristic, property, aspect, criterion, criteria, comparison, point of comparison"
# Side by side, these head two groups.
OPPOSED = """pros cons, for against, true false, fact opinion, strengths weaknesses, positive negative, yes no,
    positives negatives, benefits drawbacks, costs benefits, causes effects, push pull, similarities differences,
    physical human"""
# Whose notes or which link it is changes nothing: "Teacher's notes", "Source URL".
BOOKKEEPING_OWNERS = """teacher, designer, design, author, editor, my, own, private, internal, dev, playtest, source,
    image, video, wiki, wikipedia, question, unique, s"""

# Words that say nothing of a column's use, as in "Nom de la carte" or "Image file".
FILLERS = """card, cards, carte, cartes, carta, cartas, karte, karten, karty, kart, kaart, kaarten, карты, карт, de, la,
    del, della, da, di, der, of, the, file, path, filename"""
# What may stand beside a side's name, as in "Front side text".
SIDE_FILLERS = "side, text, texte, texto, testo, tekst, on, strona, strana, сторона, du, do"
# What may follow a quantity, as in "Copies per set" but not in "Count of legs".
QUANTITY_FILLERS = """in, per, each, to, for, a, box, deck, set, pack, game, print, needed, total, copies, dans, par,
    le, à, boîte, paquet, jeu, imprimer, en, el, por, caja, mazo, baraja, juego, imprimir, im, pro, je, spiel, satz,
    stapel, schachtel, nel, nella, mazzo, scatola, no, na, baralho, caixa, het, doos, spel, w, do, pudełku, talii,
    zestawie, grze, druku, sztuk, kopii, v, balíčku, в, колоде, коробке, наборе"""

# A card's words often start with one of these, and a header seldom does.
ARTICLES = """a, an, the, to, le, la, les, l, un, une, el, los, las, una, der, die, das, ein, eine, il, lo, gli, o, um,
    uma, de, het, een"""

LANGUAGES = """english, french, german, spanish, italian, portuguese, dutch, polish, russian, ukrainian, czech, swedish,
    greek, latin, turkish, arabic, hebrew, chinese, mandarin, japanese, korean, hindi, thai, welsh, irish, français,
    anglais, allemand, espagnol, deutsch, englisch, französisch, spanisch, latein, español, inglés, francés, alemán,
    italiano, inglese, português, nederlands, engels, frans, duits, polski, angielski, niemiecki, русский, английский,
    svenska, engelska, 中文, 日本語, 英語, 한국어, en, fr, es, it, pl, pt, nl, ru"""
# Headers that have no role, but tell a header from a card.
SUBJECTS = f"""{LANGUAGES}, pinyin, hanzi, kanji, kana, romaji,
    reading, pronunciation, example, example sentence, sentence, phrase, synonym, antonym, opposite, hint, clue, verb,
    noun, adjective, infinitive, present, past, past simple, past participle, singular, plural, part of speech, country,
    capital, capital city, city, state, animal, species, habitat, element, symbol, formula, date, year, event, person,
    item, topic, level, column, field, side, match, pair, q, a, b, c, d, aufgabe, ergebnis, lösung, datum, jahr,
    ereignis, einzahl, mehrzahl, gegenteil, fecha, año, acontecimiento, hecho, evento, operación, resultado,
    solución, sinónimo, antónimo, contrario, année, événement, calcul, résultat, location, first name, forename,
    last name, surname"""

# These head many a column, but are cards too often to be taken for headings unasked.
COLUMN_WORDS = """cause, consequence, problem, before, after, contraction, prefix, suffix, root, root word, beginning,
    ending, first half, second half, fraction, decimal, percentage, equation, expression, sum, calculation, result,
    time, digital, analogue, figure, digit, organ, organelle, function, structure, part, job, role, tool, use, purpose,
    inventor, invention, scientist, discovery, place, feature, process, unit, character, technique, device, adult,
    young, baby, sound, shape, property, material, disease, symptom, treatment, religion, god, landmark, river,
    continent, currency, language, nationality, abbreviation, acronym, idiom, masculine, feminine, formal, informal,
    book, muscle, bone, movement, vitamin, nutrient, instrument, composer, artist, monarch, leader, battle, planet"""

# Side by side, these are a word and its translation, and so a card.
TRANSLATED_SUBJECTS = """year jahr año année, date datum fecha, event ereignis acontecimiento evento événement,
    ergebnis resultado résultat, lösung solución, singular einzahl, plural mehrzahl, opposite gegenteil contrario,
    synonym sinónimo, antonym antónimo, english anglais englisch inglés inglese engels angielski,
    french français französisch francés frans, german allemand deutsch alemán duits niemiecki,
    spanish espagnol spanisch español"""
