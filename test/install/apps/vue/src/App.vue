<script setup>
import 'hangman-element'
import { ref } from 'vue'

const words = [{ word: 'café', hint: 'A drink' }]
const game = ref()
const paused = ref(false)
const last = ref('')
</script>

<template>
  <hangman-game ref="game" :words :paused max-wrong="8" sounds @hangman-round-end="last = $event.detail.view.status" />
  <label><input v-model="paused" type="checkbox" /> Pause</label>
  <button @click="game.reveal()">Help me</button>
  <p>Last round: {{ last }}</p>
</template>
