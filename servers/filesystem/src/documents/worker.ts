import { serveJobs } from '@toolyard/host/threads';
import { jobs } from './jobs/index.ts';

serveJobs(jobs);
