// Loaded before a solution. One that asks for its system or its line end gets a judge's, as its input is a judge's too.
'use strict';
const os = require('os');

Object.defineProperty(process, 'platform', { value: 'linux' });
Object.defineProperty(os, 'EOL', { value: '\n' });
os.type = () => 'Linux';
