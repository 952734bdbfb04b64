import type { Messages } from './en.js'

export default {
  'file-too-large': 'La liste dépasse {megabytes} Mo. Divisez-la en listes plus courtes.',
  'nested-too-deep': 'Le fichier a trop de niveaux (limite : {max}). Utilisez une liste moins imbriquée.',
  'spreadsheet-file':
    'Ceci est un classeur ({format}). Enregistrez-le en CSV, ou copiez ses cellules et collez-les ici.',
  'document-file': 'Ceci est un document ({format}). Copiez-en les mots et collez-les ici.',
  'picture-file': 'Ceci est une image ({format}). Tapez ses mots ici, un par ligne.',
  'anki-package': 'Ceci est un paquet Anki. Dans Anki, exportez-le sous forme de notes en texte brut.',
  'unsupported-file': 'Ce type de fichier ({format}) est illisible ici. Utilisez du texte brut, CSV, JSON ou KVTML 2.',
  'not-text': 'Ce fichier n’est pas du texte. Enregistrez la liste en texte brut ou en CSV, en UTF-8.',
  'unreadable-file': 'Impossible d’ouvrir ce fichier. Choisissez-le de nouveau.',
  'broken-file': 'Le fichier ({format}) contient une erreur à la ligne {line}. Corrigez-la ou exportez-le de nouveau.',
  'empty-list': 'Aucun mot trouvé. Écrivez un mot ou une expression par ligne.',
  'unknown-column': 'La liste n’a plus la colonne choisie. Choisissez-en une autre.',
  'invalid-option': 'Ce choix ne convient pas à la liste. Choisissez d’autres colonnes ou un autre séparateur.',
  'guessed-encoding': 'Le texte a été lu en {encoding}. Si « {sample} » semble faux, enregistrez le fichier en UTF-8.',
  'garbled-text':
    'Des lettres ont été perdues avant la lecture du fichier, comme dans « {sample} ». Réenregistrez l’original en UTF-8.',
  'unclosed-quote':
    'Un guillemet de la ligne {line} n’est jamais fermé et a été lu comme du texte. Fermez-le ou supprimez-le.',
  'guessed-separator':
    'Les lignes comme « {sample} » ont été coupées à « {separator} ». Si c’est une erreur, choisissez un autre séparateur.',
  'unsplit-lines':
    'Les lignes comme « {sample} » sont restées entières. Pour les couper, choisissez « {separator} » comme séparateur.',
  'several-per-line':
    'Les lignes comme « {sample} » ont été lues comme plusieurs mots. Si c’est une erreur, choisissez la colonne des mots.',
  'hint-on-next-line':
    'Une ligne sur deux, comme « {sample} », a été lue comme l’indice de la précédente. Si c’est une erreur, mettez chaque entrée entre guillemets.',
  'guessed-heading':
    'La ligne {line}, « {sample} », a été lue comme un titre. Si c’est un mot, déplacez-le à la fin de la liste.',
  'guessed-columns':
    'Les mots viennent de la colonne {column}, qui commence par « {sample} ». Si c’est une erreur, choisissez les colonnes.',
  'category-first':
    'Ce qui précède les mots, comme « {sample} », a été lu comme leur catégorie. Si c’est une erreur, choisissez les colonnes.',
  'column-per-category':
    'Chaque colonne a été lue comme une catégorie de mots, comme « {sample} ». Si c’est une erreur, choisissez la colonne des mots.',
  'repeated-word': '« {word} » figure déjà à la ligne {firstLine}.',
  'repeated-row': '« {word} » figure déjà dans la liste.',
  'missing-word': 'Cette entrée n’a pas de mot. Ajoutez-en un ou choisissez une autre colonne de mots.',
  'no-letters': '« {word} » n’a aucune lettre à deviner.',
  'word-too-long': 'Le mot dépasse {max} caractères. Prenez-en un plus court.',
  'not-an-entry': 'Ceci a été lu comme un titre ou une note, pas comme un mot.',
  'unplayable-letter': 'L’alphabet choisi n’a pas de « {letter} ». Modifiez le mot ou choisissez un autre alphabet.',
  'invalid-word': 'Cette entrée n’est pas un mot. Modifiez-la ou retirez-la.',
  'invalid-alphabet': 'Cet alphabet est injouable. Choisissez-en un autre.',
} satisfies Messages
