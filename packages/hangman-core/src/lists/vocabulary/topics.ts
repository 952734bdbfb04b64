/** The categories that lists for children have most often, in 14 languages. Model-written. */
export const TOPICS = `animals fruits vegetables food foods drinks colors colours country
  countries cities capitals sports jobs professions movies films music instruments clothes
  clothing body family school nature weather plants flowers birds vehicles transport technology science space planets
  shapes numbers objects places nouns verbs adjectives easy medium hard
  animales frutas verduras comida colores países ciudades deportes profesiones ropa
  animaux légumes nourriture couleurs pays villes métiers vêtements
  tiere obst früchte gemüse essen farben länder städte berufe kleidung
  animais cores cidades esportes profissões
  animali frutta cibo colori paesi città
  dieren groenten eten kleuren landen steden
  djur frukter färger
  zwierzęta owoce warzywa jedzenie kolory kraje państwa miasta
  hayvanlar meyveler sebzeler renkler ülkeler şehirler
  животные фрукты овощи еда цвета страны города спорт
  тварини фрукти овочі їжа кольори країни міста
  ζώα φρούτα λαχανικά χρώματα χώρες πόλεις
  חיות פירות ירקות צבעים מדינות ערים`

/** The singular forms, as used for a column name or to label one word. */
export const SINGULAR_TOPICS = `animal fruit vegetable color colour country city sport job movie film fruta país tier land frukt`

/** Words that number the parts of a course, other than "unit" and "lesson". */
export const WEEKS = `week day module semana semaine unité woche einheit kapitel settimana vecka tydzień hafta неделя урок тиждень εβδομάδα שבוע`
