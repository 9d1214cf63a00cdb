import { serveJobs } from '@toolyard/host/threads';
import { jobs } from './jobs.ts';

serveJobs(jobs);
