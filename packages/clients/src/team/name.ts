// Apart from the file's schema, which most commands need not load.
export const TEAM_FILE = 'toolyard.team.json';
