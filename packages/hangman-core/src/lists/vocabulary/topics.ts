/** The categories that lists for children have most often, in the 14 languages. Model-written. */
export const TOPICS = `animal animals fruit fruits vegetable vegetables food foods drinks color colors colour colours country
  countries city cities capital capitals sport sports job jobs professions movie movies film films music instruments clothes
  clothing body family school nature weather plants flowers birds vehicles transport technology science space planets
  shapes numbers objects places nouns verbs adjectives easy medium hard
  animales fruta frutas verduras comida colores países ciudades deportes profesiones ropa
  animaux légumes nourriture couleurs pays villes métiers vêtements
  tier tiere obst früchte gemüse essen farben länder städte berufe kleidung
  animais cores cidades esportes profissões
  animali frutta cibo colori paesi città
  dieren groenten eten kleuren landen steden
  djur frukt frukter färger
  zwierzęta owoce warzywa jedzenie kolory kraje państwa miasta
  hayvanlar meyveler sebzeler renkler ülkeler şehirler
  животные фрукты овощи еда цвета страны города спорт
  тварини фрукти овочі їжа кольори країни міста
  ζώα φρούτα λαχανικά χρώματα χώρες πόλεις
  חיות פירות ירקות צבעים מדינות ערים`
