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

/** A labelled control. `show` follows a change that was made elsewhere, and does not call `onChange`. */
export type FieldRow<Value> = HTMLLabelElement & { show(value: Value): void };

function row<Value>(label: string, show: (value: Value) => void, ...controls: HTMLElement[]): FieldRow<Value> {
  return Object.assign(element('label', { className: 'field' }, element('span', {}, label), ...controls), { show });
}

export function slider({ label, value, onChange, min, max, step, format = String }: SliderField): FieldRow<number> {
  const readout = element('span', { className: 'readout', ariaHidden: 'true' }, format(value));
  const input = element('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}`, value: `${value}` });
  input.oninput = (): void => {
    setText(readout, format(input.valueAsNumber));
    onChange(input.valueAsNumber);
  };
  const show = (shown: number): void => {
    input.valueAsNumber = shown;
    setText(readout, format(shown));
  };
  return row(label, show, input, readout);
}

export function checkbox({ label, value, onChange }: Field<boolean>): FieldRow<boolean> {
  const input = element('input', { type: 'checkbox', checked: value });
  input.onchange = (): void => onChange(input.checked);
  const show = (shown: boolean): void => {
    input.checked = shown;
  };
  return row(label, show, input);
}

export function choice<Value extends string>({ label, value, onChange, options }: ChoiceField<Value>): FieldRow<Value> {
  const items = Object.entries<string>(options).map(([key, name]) => element('option', { value: key }, name));
  const select = element('select', { ariaLabel: label }, ...items);
  select.value = value;
  select.onchange = (): void => onChange(select.value as Value);
  const show = (shown: Value): void => {
    select.value = shown;
  };
  return row(label, show, select);
}
