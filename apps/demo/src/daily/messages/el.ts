import type { Messages } from './en.js'

export default {
  statistics: 'Στατιστικά',
  played: 'Παιχνίδια',
  won: 'Νίκες',
  streak: 'Τρέχον σερί',
  best: 'Καλύτερο σερί',
  chart: 'Παιχνίδια ανά λάθη',
  lost: 'Ήττες',
  share: 'Μοιράσου',
  tomorrow: 'Μία λέξη την ημέρα, ίδια για όλους. Η επόμενη έρχεται τα μεσάνυχτα.',
  newDay: 'Άρχισε νέα μέρα.',
  playNew: 'Παίξε τη σημερινή λέξη',
} satisfies Messages
