// Turns a stored number into the cell that it stands for.
import { format as applyPattern } from 'numfmt';
import type { Cell } from './model.ts';
import type { NumberFormat } from './number-format.ts';

const DAY_MS = 86_400_000;
const EPOCH_MS = Date.UTC(1899, 11, 30);
const DAYS_TO_1904 = 1462;
/** Excel counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;
const FIRST_DAY = (Date.parse('0001-01-01') - EPOCH_MS) / DAY_MS;
const LAST_DAY = (Date.parse('9999-12-31') - EPOCH_MS) / DAY_MS;
/** Past this many days, a number that is shown as a time of day is taken to have a date. */
const LONGEST_SPAN = 366;

export type Epoch = 1900 | 1904;

const pad = (number: number, width = 2): string => String(number).padStart(width, '0');

function clockText(milliseconds: number): string {
  if (milliseconds < 0) return `-${clockText(-milliseconds)}`;
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = milliseconds % 1000 ? `.${pad(milliseconds % 1000, 3)}` : '';
  return `${pad(Math.floor(seconds / 3600))}:${pad(Math.floor(seconds / 60) % 60)}:${pad(seconds % 60)}${fraction}`;
}

function dayText(day: number): string {
  if (day === FALSE_LEAP_DAY) return '1900-02-29';
  const date = new Date(EPOCH_MS + (day > 0 && day < FALSE_LEAP_DAY ? day + 1 : day) * DAY_MS);
  return `${pad(date.getUTCFullYear(), 4)}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}`;
}

function timeCell(days: number, format: NumberFormat, epoch: Epoch): Cell | undefined {
  const { meaning, pattern } = format;
  const milliseconds = Math.round(days * DAY_MS);
  if (!Number.isSafeInteger(milliseconds)) return undefined;
  if (meaning === 'duration' || (meaning === 'time' && days < LONGEST_SPAN)) {
    const isTimeOfDay = meaning === 'time' && milliseconds >= 0 && milliseconds < DAY_MS;
    const kind = isTimeOfDay ? 'time' : 'duration';
    return { kind, value: clockText(milliseconds), pattern, serial: days };
  }
  const shift = epoch === 1904 ? DAYS_TO_1904 : 0;
  const day = Math.floor(milliseconds / DAY_MS) + shift;
  const time = milliseconds - (day - shift) * DAY_MS;
  // Day 0 has no date. Excel shows it as 0 January 1900.
  if (day === 0) return time ? { kind: 'time', value: clockText(time) } : undefined;
  if (day < FIRST_DAY || day > LAST_DAY) return undefined;
  const value = time || meaning !== 'date' ? `${dayText(day)} ${clockText(time)}` : dayText(day);
  return { kind: 'date', value, pattern: day > 0 ? pattern : undefined, serial: days + shift };
}

export function numberCell(value: number | bigint, format: NumberFormat, epoch: Epoch): Cell {
  const { meaning, pattern } = format;
  if (meaning === 'number' || typeof value === 'bigint') return { kind: 'number', value, pattern };
  if (meaning !== 'code') return timeCell(value, format, epoch) ?? { kind: 'number', value };
  if (!Number.isSafeInteger(value) || value < 0) return { kind: 'number', value, pattern };
  return { kind: 'code', value: applyPattern(pattern ?? '0', value, { throws: false }).trim() };
}

/** A number in XML. Programs other than Excel write integers that a `number` would round. */
export function parseNumber(text: string): number | bigint | undefined {
  const number = Number(text);
  if (!Number.isFinite(number)) return undefined;
  return Math.abs(number) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(text) ? BigInt(text) : number;
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)?(?:T?(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?Z?$/;
const ISO_DURATION = /^(-)?P(?:0Y)?(?:0M)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/;

const toMilliseconds = (hours = '0', minutes = '0', seconds = '0'): number =>
  Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000);

/** A date, time or duration in ISO 8601, as Strict and OpenDocument files store them. */
export function isoCell(text: string, format: NumberFormat): Cell {
  const [span, minus, days = '0', ...clock] = ISO_DURATION.exec(text) ?? [];
  if (span) {
    const length = (Number(days) + toMilliseconds(...clock) / DAY_MS) * (minus ? -1 : 1);
    return numberCell(length, format.meaning === 'duration' ? format : asTime(format), 1900);
  }
  const [whole, date, ...time] = ISO_DATE.exec(text) ?? [];
  const sinceEpoch = (date ? Date.parse(date) - EPOCH_MS : 0) + toMilliseconds(...time);
  if (!whole || Number.isNaN(sinceEpoch)) return { kind: 'text', value: text };
  const serial = sinceEpoch / DAY_MS;
  if (format.meaning === 'duration') return numberCell(serial, format, 1900);
  if (!date || (format.meaning === 'time' && serial < LONGEST_SPAN && serial >= 0)) {
    return numberCell(serial, asTime(format), 1900);
  }
  const hasTime = format.meaning === 'datetime' || toMilliseconds(...time) > 0;
  const value = hasTime
    ? new Date(EPOCH_MS + sinceEpoch)
        .toISOString()
        .replace('T', ' ')
        .replace(/(\.000)?Z/, '')
    : date;
  const isShownAsDate = serial > FALSE_LEAP_DAY && format.meaning.startsWith('date');
  return { kind: 'date', value, pattern: isShownAsDate ? format.pattern : undefined, serial };
}

const asTime = (format: NumberFormat): NumberFormat =>
  format.meaning === 'time' ? format : { meaning: 'time' };
