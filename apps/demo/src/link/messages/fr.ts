import type { Messages } from './en.js'

export default {
  cut: 'Il manque la fin de ce lien. Copie le lien en entier, ou redemande-le.',
  damaged: 'Ce lien a été abîmé en route. Redemande-le.',
  newer: 'Ce lien vient d’une version plus récente du site. Connecte-toi à Internet et recharge la page.',
  'too-large': 'Ce jeu dépasse 1 Mo : c’est trop pour un lien. Sa liste doit être divisée en listes plus courtes.',
  'too-many-keys': 'Ce jeu demande plus de {max} touches. Il faut un alphabet plus petit ou une liste plus courte.',
} satisfies Messages
