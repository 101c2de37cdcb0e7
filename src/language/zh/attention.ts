/** Chinese for her patience and energy. */
export const attention = {
  pushed: '被连着催烦了，不想多说',
  impatient: '耐心快磨没了',
  tired: '聊累了',
}
