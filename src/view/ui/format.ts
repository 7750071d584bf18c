/** As `1:07`, or with tenths as `1:07.4`. */
export function formatTime(seconds: number, hasTenths = false): string {
  const tenths = Math.floor(seconds * 10);
  const whole = Math.floor(tenths / 10);
  const clock = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  return hasTenths ? `${clock}.${tenths % 10}` : clock;
}

export function formatDistance(metres: number): string {
  return `${metres.toLocaleString('en')} m`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
