/** Listens to an event of the window, and gives the function that stops listening. */
export function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) {
  addEventListener(type, listener)
  return () => removeEventListener(type, listener)
}
