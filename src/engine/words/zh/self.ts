/** Chinese for her body, patience, emotions and habits. */
export const self = {
  pushed: '被连着催烦了，不想多说',
  impatient: '耐心快磨没了',
  tired: '聊累了',
}
