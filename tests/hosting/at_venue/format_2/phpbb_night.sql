BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT, 
	email TEXT, 
	email_confirmed BOOLEAN NOT NULL, 
	email_notices BOOLEAN NOT NULL, 
	unsubscribe_code TEXT NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key), 
	UNIQUE (unsubscribe_code)
);
INSERT INTO "accounts" VALUES('54f4606c1e5be767','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$uzYhW7za5jUxAfUGsmB82Q$ul3QMzu3EqULuEUJr4UjJAUDEQ5U9N7/JLatXIh0dnA',NULL,0,1,'WGnNUKgekLGVPbv6BbfygKkk',0,1894006800.0);
INSERT INTO "accounts" VALUES('1b2ea33624f423df','Guest 2649','guest 2649',NULL,NULL,0,1,'DDRdrtK2kWmAuSokqDCPbehc',0,1894006851.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('8qzvbgjp',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"046ba6f8e339f19b49356527ea7f3fc7","notes":[]}');
INSERT INTO "events" VALUES('8qzvbgjp',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('8qzvbgjp',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('8qzvbgjp',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('8qzvbgjp',4,4,'Voted','{"seat":0,"target":1}');
INSERT INTO "events" VALUES('8qzvbgjp',5,5,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('8qzvbgjp',6,6,'Voted','{"seat":0,"target":4}');
INSERT INTO "events" VALUES('8qzvbgjp',7,7,'Voted','{"seat":1,"target":4}');
INSERT INTO "events" VALUES('8qzvbgjp',8,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('8qzvbgjp',9,8,'DayEnded','{"step":1,"votes":[[2,1],[0,4],[1,4]],"living":[0,1,2,3,4,5,6],"needed":4,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('8qzvbgjp',10,8,'PhaseBegan','{"step":2}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	setup_title TEXT NOT NULL, 
	pot BIGINT NOT NULL, 
	size INTEGER, 
	seed TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	cohost_id TEXT, 
	cohost TEXT, 
	numbers_by TEXT, 
	invitation TEXT, 
	practice BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	day_seconds INTEGER, 
	night_seconds INTEGER, 
	time_zone TEXT NOT NULL, 
	prod_seconds INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	seated INTEGER NOT NULL, 
	phase TEXT, 
	winner TEXT, 
	began_at DOUBLE, 
	deadline DOUBLE, 
	remind_at DOUBLE, 
	twilight_until DOUBLE, 
	paused_at DOUBLE, 
	due_at DOUBLE, 
	last_posts JSON NOT NULL, 
	hidden JSON NOT NULL, 
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, starts_at DOUBLE, vacant INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, modkillers JSON DEFAULT '[]' NOT NULL, venue TEXT, thread TEXT, thread_state TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('8qzvbgjp',16,'A game','Mountainous',0,NULL,'046ba6f8e339f19b49356527ea7f3fc7','54f4606c1e5be767','Hope',NULL,NULL,NULL,NULL,0,1,8000,4000,'UTC',0,1894006800.0,'running',7,'Night 1',NULL,1894006854.0,1894010854.0,1894010054.0,NULL,NULL,1894010054.0,'{"thread": 8}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:36831/forum/viewtopic.php?t=7','{"secret":"acc4f425928b113788e9bca904923afe","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true},"kind":"phpbb","pasted":false,"account":"Daystart","cursor":{"pages":["http://127.0.0.1:36831/forum/viewtopic.php?t=7","http://127.0.0.1:36831/forum/viewtopic.php?t=7&start=10","http://127.0.0.1:36831/forum/viewtopic.php?t=7&start=20","http://127.0.0.1:36831/forum/viewtopic.php?t=7&start=30"],"edge":194,"opening":101,"markup":"bbcode","seen":[101,104,107,110,113,116,119,122,125,128,131,134,137,140,143,146,149,152,155,158,161,164,167,170,173,176,179,182,185,188,191,194],"marks":{"4066d73fb83e":104,"2b5688ac9039":107,"918380eb030d":110,"9ec112b42c94":194},"read_at":1894006872.0},"names":{"ann":"Ann","cy":"Cy","bob":"Bob"},"nicknames":{},"confirmed":["Ann"],"questions":[],"waiting":[],"counted":[{"id":116,"address":"http://127.0.0.1:36831/forum/viewtopic.php?p=116#p116","author":"Ann","day":1,"vote":"Vote: Bob"},{"id":119,"address":"http://127.0.0.1:36831/forum/viewtopic.php?p=119#p119","author":"Cy","day":1,"vote":"Vote: Bob"},{"id":188,"address":"http://127.0.0.1:36831/forum/viewtopic.php?p=188#p188","author":"Ann","day":1,"vote":"Vote: Eve"},{"id":191,"address":"http://127.0.0.1:36831/forum/viewtopic.php?p=191#p191","author":"Bob","day":1,"vote":"Vote: Eve"}],"not_counted":[],"count_at":1894006800.0,"count_changed":false,"count_asked":false,"locked":true,"told_of_lock":false,"trouble":{},"messages":4,"remarks":0}');
CREATE TABLE members (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	seat INTEGER, 
	prod_at DOUBLE, 
	prodded BOOLEAN NOT NULL, 
	away_until DOUBLE, 
	wake_at DOUBLE, 
	turns INTEGER NOT NULL, 
	side TEXT, 
	role TEXT, 
	won BOOLEAN NOT NULL, 
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, real_name TEXT, posts INTEGER DEFAULT '0' NOT NULL, last_word BOOLEAN DEFAULT 0 NOT NULL, open_until DOUBLE, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('8qzvbgjp',1,'1b2ea33624f423df','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',2,NULL,'Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',3,NULL,'Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',4,NULL,'Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',5,NULL,'Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',6,NULL,'Marco','player',5,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8qzvbgjp',7,NULL,'Marcy','player',6,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE notices (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seen BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "notices" VALUES('1a48dd286c9dba00000000000003fb1ab964','54f4606c1e5be767','phase','A game','Pregame has begun.','/games/8qzvbgjp',1894006809.0,0);
INSERT INTO "notices" VALUES('1a48dd2d50504c00000000000004b416787c','54f4606c1e5be767','phase','A game','Day 1 has begun.','/games/8qzvbgjp',1894006830.0,0);
INSERT INTO "notices" VALUES('1a48dd32e6d33c000000000000052744bfdf','1b2ea33624f423df','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/8qzvbgjp',1894006854.0,0);
INSERT INTO "notices" VALUES('1a48dd32e6d33c00000000000006a235950c','54f4606c1e5be767','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/8qzvbgjp',1894006854.0,0);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	address TEXT, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	unsubscribe TEXT, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('8qzvbgjp','{"setup":"mountainous","title":"A game","setup_file":null,"options":{"mafia":2},"pot":0,"size":null,"private":false,"day_seconds":8000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:36831/forum/viewtopic.php?t=7","players":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
CREATE TABLE posts (
	game_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	html TEXT NOT NULL, 
	PRIMARY KEY (game_id, channel, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "posts" VALUES('8qzvbgjp','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 9786e0d99e47ad9f81dc40d4878bcee5c568d4e70e4c7afbd3baba04bf0f6685.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 9786e0d99e47ad9f81dc40d4878bcee5c568d4e70e4c7afbd3baba04bf0f6685.</p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',2,'Daystart','phase','Pregame',1894006809.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',3,'Daystart','phase','Day 1',1894006830.0,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',4,'Ann','move','Day 1',1894006853.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:36831/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',5,'Cy','move','Day 1',1894006853.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:36831/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',6,'Ann','move','Day 1',1894006854.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span> <small><a href="http://127.0.0.1:36831/forum/viewtopic.php?p=188#p188" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',7,'Bob','move','Day 1',1894006854.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span> <small><a href="http://127.0.0.1:36831/forum/viewtopic.php?p=191#p191" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('8qzvbgjp','thread',8,'Daystart','phase','Night 1',1894006854.0,'Day 1 is over
=============

The host closed Day 1.

- Eve (2): Ann, Bob
- Bob (1): Cy

Not voting (4): Dee, Eve, Marco, Marcy

No choice had the 4 votes needed, so nobody is eliminated.

Night 1 begins
==============

7 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Eve</strong> (2): Ann, Bob</li><li><strong>Bob</strong> (1): Cy</li></ul>
<p>Not voting (4): Dee, Eve, Marco, Marcy</p>
<p>No choice had the 4 votes needed, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>7 are alive. Those with a night action may now give their orders.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
CREATE TABLE remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE seat_codes (
	game_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, code), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('8qzvbgjp','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles."Vanilla Townie".choices]

[roles."Mafia Goon"]
side = "Mafia"
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Goon".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Goon".choices]

[deal]
min_players = 3
max_players = 50
fill = "Vanilla Townie"
usual_players = 13
always = []
one_of = []
mafia_role = "Mafia Goon"
mafia_by_size = [
    { players = 3, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "day"
mafia = 2
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = false
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
CREATE TABLE switches (
	name TEXT NOT NULL, 
	value BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE thread_messages (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	text TEXT NOT NULL, 
	is_count BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	set_aside TEXT, 
	claimed_until DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE thread_remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	phase TEXT, 
	author TEXT NOT NULL, 
	address TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "tokens" VALUES('f05a2ba8414d5526bd0ddb2e4b18028712ea797d4b5ebc55abc660936f0f821d','54f4606c1e5be767','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('837c2a01d2e0e753ae4b528be971bb59fcd18ec502f460ef1902c2c732b5a9cf','1b2ea33624f423df','api','',1894006851.0,1901782851.0);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX games_by_cohost ON games (cohost_id);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX games_by_host ON games (host_id, created_at);
CREATE INDEX games_in_lobby ON games (listed, status, created_at);
CREATE INDEX notices_by_account ON notices (account_id, seen, id);
CREATE INDEX receipts_by_age ON receipts (at);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX members_by_account ON members (account_id);
CREATE INDEX posts_by_author ON posts (game_id, channel, author, number);
CREATE INDEX games_by_venue ON games (venue, status);
COMMIT;
