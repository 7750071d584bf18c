import { element, setText } from './dom.ts';

export interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface SliderField extends Field<number> {
  min: number;
  max: number;
  step: number;
  format?: (value: number) => string;
}

export interface ChoiceField<Value extends string> extends Field<Value> {
  /** What to call each value. */
  options: Record<Value, string>;
}

function row(label: string, ...controls: HTMLElement[]): HTMLLabelElement {
  return element('label', { className: 'field' }, element('span', {}, label), ...controls);
}

export function slider({ label, value, onChange, min, max, step, format = String }: SliderField): HTMLLabelElement {
  const readout = element('span', { className: 'readout', ariaHidden: 'true' }, format(value));
  const input = element('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}`, value: `${value}` });
  input.oninput = (): void => {
    setText(readout, format(input.valueAsNumber));
    onChange(input.valueAsNumber);
  };
  return row(label, input, readout);
}

export function checkbox({ label, value, onChange }: Field<boolean>): HTMLLabelElement {
  const input = element('input', { type: 'checkbox', checked: value });
  input.onchange = (): void => onChange(input.checked);
  return row(label, input);
}

export function choice<Value extends string>({
  label,
  value,
  onChange,
  options,
}: ChoiceField<Value>): HTMLLabelElement {
  const items = Object.entries<string>(options).map(([key, name]) => element('option', { value: key }, name));
  const select = element('select', { ariaLabel: label }, ...items);
  select.value = value;
  select.onchange = (): void => onChange(select.value as Value);
  return row(label, select);
}
