import type { Job } from '../engine/job.ts';
import type { QueryResult, Write } from '../export/format.ts';
import { remarkOnCase } from '../functions/ascii-case.ts';
import { prepareRead } from '../query/reading.ts';
import type { Chart } from './chart.ts';
import { drawChart } from './draw/draw.ts';
import { type ChartRequest, chartOf } from './from-rows.ts';
import { summaryOf } from './summary.ts';

const FILE_WIDTH = 800;

export interface ChartQuery extends ChartRequest {
  query: string;
  params?: unknown;
}

export function chartQuery(job: Job, request: ChartQuery): { chart: Chart; summary: string } {
  const prepared = prepareRead(job, request.query, request.params);
  const names = prepared.columns().map(({ name }) => name);
  const chart = chartOf(request, names, prepared.iterate());
  const aboutCase = remarkOnCase(request.query, request.params);
  if (aboutCase) chart.remarks.push(aboutCase);
  return { chart, summary: summaryOf(chart) };
}

export function writeSvg(
  { names, rows }: QueryResult,
  write: Write,
  request: ChartRequest,
): string[] {
  const chart = chartOf(request, names, rows);
  write(`${drawChart(chart, { width: FILE_WIDTH, background: 'white' }).svg}\n`);
  return [summaryOf(chart), ...chart.remarks];
}
