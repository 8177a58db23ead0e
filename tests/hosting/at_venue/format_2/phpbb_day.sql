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
INSERT INTO "accounts" VALUES('ec575ceee17f89da','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$50vjetwruCFboWtfwy/vtQ$IK/T5COQd8tX1EUcsqDA0/8Hi1nR62QQwgti7it9BX4',NULL,0,1,'QLw0zy6Ny9CBMJ3nyoNyV4Dr',0,1894006800.0);
INSERT INTO "accounts" VALUES('c983b3310679bd0a','Guest 7445','guest 7445',NULL,NULL,0,1,'rTODhDkmIiSc4BCJrdGqxsXQ',0,1894006851.0);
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
INSERT INTO "events" VALUES('y5pt9v3b',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"fa78c2d2368797268594a05d10cbb95c","notes":[]}');
INSERT INTO "events" VALUES('y5pt9v3b',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('y5pt9v3b',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('y5pt9v3b',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('y5pt9v3b',4,4,'Voted','{"seat":0,"target":1}');
INSERT INTO "events" VALUES('y5pt9v3b',5,5,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('y5pt9v3b',6,6,'Voted','{"seat":0,"target":4}');
INSERT INTO "events" VALUES('y5pt9v3b',7,7,'Voted','{"seat":1,"target":4}');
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
INSERT INTO "games" VALUES('y5pt9v3b',14,'A game','Mountainous',0,NULL,'fa78c2d2368797268594a05d10cbb95c','ec575ceee17f89da','Hope',NULL,NULL,NULL,NULL,0,1,8000,4000,'UTC',0,1894006800.0,'running',7,'Day 1',NULL,1894006830.0,1894014830.0,1894013230.0,NULL,NULL,1894013230.0,'{"thread": 8}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:34009/forum/viewtopic.php?t=7','{"secret":"a77a35e665f30ebe44e4c71a6dcdc6d2","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true},"kind":"phpbb","pasted":false,"account":"Daystart","cursor":{"pages":["http://127.0.0.1:34009/forum/viewtopic.php?t=7","http://127.0.0.1:34009/forum/viewtopic.php?t=7&start=10","http://127.0.0.1:34009/forum/viewtopic.php?t=7&start=20","http://127.0.0.1:34009/forum/viewtopic.php?t=7&start=30"],"edge":194,"opening":101,"markup":"bbcode","seen":[101,104,107,110,113,116,119,122,125,128,131,134,137,140,143,146,149,152,155,158,161,164,167,170,173,176,179,182,185,188,191,194],"marks":{"455b2ca81e2c":104,"182c63f44cb6":107,"440593e7ee18":110},"read_at":1894006855.0},"names":{"ann":"Ann","cy":"Cy","bob":"Bob","dee":"Dee"},"nicknames":{},"confirmed":["Ann"],"questions":[{"post":194,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=194#p194","voter":3,"text":"Marc","choices":[5,6],"reason":"","holds_back":false,"could_carry":[],"void_at":1894007855.0,"for_host":false}],"waiting":[],"counted":[{"id":116,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=116#p116","author":"Ann","day":1,"vote":"Vote: Bob"},{"id":119,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=119#p119","author":"Cy","day":1,"vote":"Vote: Bob"},{"id":188,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=188#p188","author":"Ann","day":1,"vote":"Vote: Eve"},{"id":191,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=191#p191","author":"Bob","day":1,"vote":"Vote: Eve"},{"id":194,"address":"http://127.0.0.1:34009/forum/viewtopic.php?p=194#p194","author":"Dee","day":1,"vote":"Vote: Marc"}],"not_counted":[],"count_at":1894006800.0,"count_changed":true,"count_asked":false,"locked":false,"told_of_lock":false,"trouble":{},"messages":4,"remarks":0}');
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
INSERT INTO "members" VALUES('y5pt9v3b',1,'c983b3310679bd0a','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',2,NULL,'Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',3,NULL,'Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',4,NULL,'Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',5,NULL,'Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',6,NULL,'Marco','player',5,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('y5pt9v3b',7,NULL,'Marcy','player',6,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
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
INSERT INTO "notices" VALUES('1a48dd286c9dba000000000000005047aada','ec575ceee17f89da','phase','A game','Pregame has begun.','/games/y5pt9v3b',1894006809.0,0);
INSERT INTO "notices" VALUES('1a48dd2d50504c000000000000013f7d9702','ec575ceee17f89da','phase','A game','Day 1 has begun.','/games/y5pt9v3b',1894006830.0,0);
INSERT INTO "notices" VALUES('1a48dd33226e06000000000000025bcc8a74','ec575ceee17f89da','host','A game','A vote by Dee is in doubt: "Marc" could mean Marco or Marcy.','/games/y5pt9v3b/thread',1894006855.0,0);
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
INSERT INTO "plans" VALUES('y5pt9v3b','{"setup":"mountainous","title":"A game","setup_file":null,"options":{"mafia":2},"pot":0,"size":null,"private":false,"day_seconds":8000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:34009/forum/viewtopic.php?t=7","players":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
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
INSERT INTO "posts" VALUES('y5pt9v3b','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 748c1f949ed6dd92d9f05de079c0361e19700cc1abea296111faec02b040e3f1.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 748c1f949ed6dd92d9f05de079c0361e19700cc1abea296111faec02b040e3f1.</p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',2,'Daystart','phase','Pregame',1894006809.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',3,'Daystart','phase','Day 1',1894006830.0,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',4,'Ann','move','Day 1',1894006853.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:34009/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',5,'Cy','move','Day 1',1894006853.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:34009/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',6,'Ann','move','Day 1',1894006854.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span> <small><a href="http://127.0.0.1:34009/forum/viewtopic.php?p=188#p188" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',7,'Bob','move','Day 1',1894006854.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span> <small><a href="http://127.0.0.1:34009/forum/viewtopic.php?p=191#p191" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('y5pt9v3b','thread',8,'Daystart','news','Day 1',1894006855.0,'Dee, your vote is in doubt: "Marc" could mean Marco or Marcy.

Please post it again, in bold on a line of its own, with the player''s full name. Without an answer by Monday 7 January, 09:17 UTC, it is void. The day waits for that, even past its deadline.','<p><strong>Dee</strong>, your vote is in doubt: &quot;Marc&quot; could mean Marco or Marcy.</p>
<p>Please post it again, in bold on a line of its own, with the player&#x27;s full name. Without an answer by Monday 7 January, 09:17 UTC, it is void. The day waits for that, even past its deadline.</p>');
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
INSERT INTO "setups" VALUES('y5pt9v3b','name = "mountainous"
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
INSERT INTO "thread_messages" VALUES('y5pt9v3b',4,'114e0a79c53e','[b]Dee[/b], your vote is in doubt: "Marc" could mean Marco or Marcy.

Please post it again, in bold on a line of its own, with the player''s full name. Without an answer by Monday 7 January, 09:17 UTC, it is void. The day waits for that, even past its deadline.

[size=85]Daystart ref 114e0a79c53e[/size]',0,1894006855.0,NULL,0.0);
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
INSERT INTO "tokens" VALUES('6185a66eb1f420718d41e641e1de1611895099caadc5485c76fd42eba75258fd','ec575ceee17f89da','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('4276d53695390492ddc66fa288b198c208b6c001df10defb591137453c24dfd4','c983b3310679bd0a','api','',1894006851.0,1901782851.0);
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
