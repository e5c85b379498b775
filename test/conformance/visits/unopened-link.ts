export async function play({ register, operate }) {
  await operate(await register('Odile', 'female', '1971-02-03'), 'start-intake');
}
