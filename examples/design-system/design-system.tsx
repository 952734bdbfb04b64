import { Button as MuiButton, Chip } from '@mui/material'
import { Hangman, type ButtonProps, type KeyProps } from 'hangman-react'
import 'hangman-react/styles.css'

const words = [{ word: 'material', hint: 'What things are made of', level: 'B1' }]

function Key({ letter: _letter, state, ...button }: KeyProps) {
  return (
    <MuiButton
      {...button}
      variant={({ unused: 'outlined', hit: 'contained', miss: 'text' } as const)[state]}
      color={({ unused: 'inherit', hit: 'success', miss: 'inherit' } as const)[state]}
      sx={{
        minWidth: 24,
        paddingInline: 0,
        textDecoration: state === 'miss' ? 'line-through' : 'none',
      }}
    />
  )
}

const Button = (button: ButtonProps) => (
  <MuiButton
    {...button}
    {...(button['data-primary'] ? { variant: 'contained' } : { color: 'inherit' })}
  />
)

const Clue = ({ word }: { word: (typeof words)[number] }) => (
  <>
    <Chip label={word.level} color="primary" size="small" /> <span>{word.hint}</span>
  </>
)

export const DesignSystem = () => <Hangman words={words} components={{ Key, Button, Clue }} />
