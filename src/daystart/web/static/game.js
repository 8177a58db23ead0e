// Makes a game's page live. The server draws everything; this only fetches it and puts it in place.

import "./game/bots_reading.js";
import "./game/composer.js";
import "./game/forms.js";
import "./game/notes.js";
import "./game/quoting.js";
import "./game/stream.js";
