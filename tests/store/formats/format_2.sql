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
INSERT INTO "accounts" VALUES('dbbf825f6880373b','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$56avyOrtHBuj75Kd+/E+aw$b+ljK4m7iWYyv3GHozyCdE7YSNoFX5uKw6zOGH2qSQ0',NULL,0,1,'oQcFjkmFyF1TFH4EIyysp3GQ',0,1894006800.0);
INSERT INTO "accounts" VALUES('7cb6a9532591e000','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$PRWAIWsyeZPqcDRmDLCq9Q$QrEMN7/9WrNleHJvWdI9rY20FncYjhijwpscxXp2PMQ',NULL,0,1,'wblsaLml7MqGgM0QMDhRc4v0',0,1894006800.0);
INSERT INTO "accounts" VALUES('5cb7794c4d48a078','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$paUeTPAVGY8WXML4CJtjgw$Fspa5QIypEc+tPudjOTAh1FLK6PMcRocVrNP93bjYwA',NULL,0,1,'R3YbxOQsiqwy8BFnX-MJ25z-',0,1894006800.0);
INSERT INTO "accounts" VALUES('885b15818aa94cd7','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$cyYz4TANbn9j3YTYUPF+1Q$KOE9jDtPfsEEkjd0jZSUmWNrUMOeLm17hA0PBC9Qkzc',NULL,0,1,'lyBvnTQvcpJ6Hd52XxpCyiJt',0,1894006800.0);
INSERT INTO "accounts" VALUES('fd9845dc32436c30','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$enibRba95KiQ1MqopmG3OQ$91M1pCGDiHxL9zoQJZ8FsIxOJ9T60KtgCC2llkriakw',NULL,0,1,'EqcCBd-31PuL5QJntnKFPRqS',0,1894006800.0);
INSERT INTO "accounts" VALUES('76106da995d0ce9f','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$WO+neQ+PKiU9Gi1Ivo3cGg$EKNAElVXKYUM9ePm9PjBbTqYfRXz5emuJ/KAYmW/KlI',NULL,0,1,'aj5pZtKv0ifYBQbepA4qM2jA',0,1894006800.0);
INSERT INTO "accounts" VALUES('2dbd245ee4fddca5','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$J3IzXX7AVYcjjMlnVEswhA$2vkbeShZcOXz4IB3OWwvbk1nUYiOlBSpxfFCTY6/wmg',NULL,0,1,'bMnw44DrY2rw0TUIbkq0EPPF',0,1894007100.0);
INSERT INTO "accounts" VALUES('83c670493d61a25f','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$ijT7BQxf0EmmrCe6LwDORw$U4ayVVzMgxfRlEgHDqQllHDJrcHYsrI8raZN79Lo22M',NULL,0,1,'_FMXBnGJ3rVhdLV_if4OykjO',0,1894007100.0);
INSERT INTO "accounts" VALUES('165a9ce1e1dcebe3','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$Q0yMAICwpUbbagN7lhVXtQ$FuHJ+fHKwTzT67SaqTWMXFz2Zr10jxKw6NvYJ6HR4/0',NULL,0,1,'BfWelF3XHcTmjHYh1NFKKlzO',0,1894007100.0);
INSERT INTO "accounts" VALUES('d049f009b0863345','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$s/clv2dBsUeTLcw3rKl+UA$MjOmKvqaUnIhbbEFESHIUngo+ncVLNU5Rn4bdrICP6g',NULL,0,1,'-JWCrTPDwtCEb-K7IAOPtb6T',0,1894007100.0);
INSERT INTO "accounts" VALUES('f46c5e21edfc329a','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$2IHAHLsDK9ClbSmV/NxMiA$zd6ukX42rrv/ZOE5StJ3mqgJCE0rAP6clleUPmPuiIs',NULL,0,1,'0budoYgeJDFOm4kjHOmktOL9',0,1894007100.0);
INSERT INTO "accounts" VALUES('48bec1961437ee1f','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$A49axBv/V+tP52aT1B7qRw$9gzOT1BtGqICnpjmjsa1iDjpKN0hMthIu1PJsPzeXY4',NULL,0,1,'nC_nJfH0Oiuav7-R_49gKb7V',0,1894007100.0);
INSERT INTO "accounts" VALUES('28bbdfa8911c34bb','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$DjOFA1VhJUn1OIQGmEuv3w$qshbaBNxR+2QRHr0AFaQUMePokKSOgIJWb2ke5BdQgs',NULL,0,1,'ZVN4XSTbuZwwFRa2T1FMVZ_f',0,1894007100.0);
INSERT INTO "accounts" VALUES('58ef11b1ccbf5e58','Max','max','$argon2id$v=19$m=19456,t=2,p=1$ssDcgTzbsEaXKD8x8fTMKQ$Q4FfbGq8wdrH01CBao997KFWmI47sq3FVPFZcJ3iyP0',NULL,0,1,'4WXwK1NfoLx8LXKbusQsnaA1',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('sz24u3v9','48bec1961437ee1f','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('qy9ewwqe',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"a70f3c699314efa036097b29e93a1368"}');
INSERT INTO "events" VALUES('qy9ewwqe',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('qy9ewwqe',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('qy9ewwqe',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('qy9ewwqe',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('qy9ewwqe',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('qy9ewwqe',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('qy9ewwqe',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('qy9ewwqe',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('qy9ewwqe',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('qy9ewwqe',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('qy9ewwqe',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('qy9ewwqe',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('qy9ewwqe',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('qy9ewwqe',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('qy9ewwqe',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('qy9ewwqe',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('qy9ewwqe',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('qy9ewwqe',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('qy9ewwqe',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('sz24u3v9',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Innocent Child","Serial Killer","1-Shot Vigilante","Mafia Goon","Vanilla Townie","Mafia Roleblocker","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","1-Shot Cop","Vanilla Townie","Doctor"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"b07d2b204821c9634d5305c96141f4a2"}');
INSERT INTO "events" VALUES('sz24u3v9',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('sz24u3v9',2,3,'Chose','{"seat":1,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('sz24u3v9',3,3,'Readied','{"seat":10,"ready":true}');
INSERT INTO "events" VALUES('sz24u3v9',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('sz24u3v9',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('sz24u3v9',6,4,'Announced','{"seat":0,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('sz24u3v9',7,5,'Voted','{"seat":10,"target":3}');
INSERT INTO "events" VALUES('sz24u3v9',8,6,'Unvoted','{"seat":10}');
INSERT INTO "events" VALUES('sz24u3v9',9,7,'Claimed','{"step":1,"seat":10,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('sz24u3v9',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('sz24u3v9',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('sz24u3v9',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('sz24u3v9',13,8,'Ordered','{"seat":12,"verb":"protect","team":[],"target":10}');
INSERT INTO "events" VALUES('sz24u3v9',14,8,'Ordered','{"seat":3,"verb":"kill","team":[3,5,6],"target":4}');
INSERT INTO "events" VALUES('sz24u3v9',15,8,'Withdrew','{"seat":3,"verb":"kill","team":[3,5,6],"replaced":false}');
INSERT INTO "events" VALUES('sz24u3v9',16,8,'Passed','{"seat":3}');
INSERT INTO "events" VALUES('sz24u3v9',17,8,'Ordered','{"seat":3,"verb":"kill","team":[3,5,6],"target":1}');
INSERT INTO "events" VALUES('sz24u3v9',18,8,'Ordered','{"seat":1,"verb":"kill","team":[],"target":4}');
INSERT INTO "events" VALUES('sz24u3v9',19,8,'Ordered','{"seat":10,"verb":"investigate","team":[],"target":3}');
INSERT INTO "events" VALUES('sz24u3v9',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('sz24u3v9',21,9,'VestBroke','{"seat":1}');
INSERT INTO "events" VALUES('sz24u3v9',22,9,'Acted','{"step":2,"seat":1,"verb":"kill","target":4,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sz24u3v9',23,9,'Acted','{"step":2,"seat":3,"verb":"kill","target":1,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sz24u3v9',24,9,'Acted','{"step":2,"seat":10,"verb":"investigate","target":3,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('sz24u3v9',25,9,'Acted','{"step":2,"seat":12,"verb":"protect","target":10,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sz24u3v9',26,9,'Died','{"step":2,"seat":4,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('sz24u3v9',27,9,'Learned','{"seat":10,"step":2,"verb":"investigate","effect":"investigate","target":3,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('sz24u3v9',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('sz24u3v9',29,11,'Voted','{"seat":10,"target":3}');
INSERT INTO "events" VALUES('pgterxnp',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Norton","Mod","User","Hacker"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"bc5eba29ab697066975089febfacc64e"}');
INSERT INTO "events" VALUES('pgterxnp',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('pgterxnp',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('pgterxnp',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('pgterxnp',4,3,'Ordered','{"seat":4,"verb":"hack","team":[4],"target":2}');
INSERT INTO "events" VALUES('pgterxnp',5,3,'Ordered','{"seat":1,"verb":"save","team":[],"target":2}');
INSERT INTO "events" VALUES('pgterxnp',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('pgterxnp',7,4,'Acted','{"step":1,"seat":1,"verb":"save","target":2,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('pgterxnp',8,4,'Acted','{"step":1,"seat":4,"verb":"hack","target":2,"outcome":"protected","by":[1],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('pgterxnp',9,4,'Saved','{"step":1,"seat":2}');
INSERT INTO "events" VALUES('pgterxnp',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('pgterxnp',11,5,'Voted','{"seat":0,"target":4}');
INSERT INTO "events" VALUES('pgterxnp',12,6,'Voted','{"seat":1,"target":4}');
INSERT INTO "events" VALUES('pgterxnp',13,7,'Voted','{"seat":2,"target":4}');
INSERT INTO "events" VALUES('pgterxnp',14,8,'Voted','{"seat":3,"target":4}');
INSERT INTO "events" VALUES('pgterxnp',15,9,'Voted','{"seat":4,"target":2}');
INSERT INTO "events" VALUES('pgterxnp',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('pgterxnp',17,10,'DayEnded','{"step":2,"votes":[[0,4],[1,4],[2,4],[3,4],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":4,"how":"host"}');
INSERT INTO "events" VALUES('pgterxnp',18,10,'Died','{"step":2,"seat":4,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('pgterxnp',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,2,3],"sharers":[0,1,2,3],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('3k5p2b2n',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","User","User","Hacker","User","User","Hacker","User","User","Norton","User","Mod","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"cc1a0e3cc8f507f26f6f5b8fc8ce120f"}');
INSERT INTO "events" VALUES('3k5p2b2n',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('3k5p2b2n',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('3k5p2b2n',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('3k5p2b2n',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('3k5p2b2n',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('3k5p2b2n',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('3k5p2b2n',7,5,'Voted','{"seat":12,"target":10}');
INSERT INTO "events" VALUES('3k5p2b2n',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('3k5p2b2n',9,6,'Died','{"step":2,"seat":10,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('p2v67bsv',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","User","Hacker","Mod","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"37ef22e03a9607e452dad1d5f7234fb1"}');
INSERT INTO "events" VALUES('p2v67bsv',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6q882aqn',0,2,'Dealt','{"names":["Ann","Bob","Cy","Yellowhammer","Tanager","Hoopoe","Budgie","Heron","Moorhen"],"roles":["User","Hacker","User","Mod","User","User","User","Hacker","Norton"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"2bb6748cb630233684ee5343dd82d81a"}');
INSERT INTO "events" VALUES('6q882aqn',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6q882aqn',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('6q882aqn',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('thzkjrhh',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","User","Hacker","User","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"317890e943adeadd7be0fc39f69de26e"}');
INSERT INTO "events" VALUES('thzkjrhh',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('thzkjrhh',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('thzkjrhh',3,4,'HostActed','{"act":"pause","text":""}');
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
INSERT INTO "games" VALUES('qy9ewwqe',10,'Near a draw','Mountainous',0,NULL,'a70f3c699314efa036097b29e93a1368','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sz24u3v9',37,'By day','C9++',1300,13,'b07d2b204821c9634d5305c96141f4a2','dbbf825f6880373b','Hope',NULL,NULL,'dbbf825f6880373b',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[12, "protect", 10]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('pgterxnp',17,'Over','CB Mafia',500,NULL,'bc5eba29ab697066975089febfacc64e','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('3k5p2b2n',19,'After a modkill','CB Mafia',0,NULL,'cc1a0e3cc8f507f26f6f5b8fc8ce120f','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["dbbf825f6880373b"]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('4tkmk5jk',3,'Sign-ups','CB Mafia',0,NULL,'853bc0dceba154093f176162249880dc','dbbf825f6880373b','Hope',NULL,NULL,NULL,'sstyeb3Y9U8x6FPH',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('p2v67bsv',7,'Pregame','CB Mafia',0,NULL,'37ef22e03a9607e452dad1d5f7234fb1','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('6q882aqn',6,'At night, with bots','CB Mafia',0,NULL,'2bb6748cb630233684ee5343dd82d81a','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('thzkjrhh',10,'Paused','CB Mafia',0,NULL,'317890e943adeadd7be0fc39f69de26e','dbbf825f6880373b','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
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
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, open_until DOUBLE, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('qy9ewwqe',1,'7cb6a9532591e000','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('qy9ewwqe',2,'5cb7794c4d48a078','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('qy9ewwqe',3,'885b15818aa94cd7','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('qy9ewwqe',4,'fd9845dc32436c30','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('qy9ewwqe',5,'76106da995d0ce9f','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',2,'5cb7794c4d48a078','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',4,'fd9845dc32436c30','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',5,'76106da995d0ce9f','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',6,'2dbd245ee4fddca5','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',7,'83c670493d61a25f','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',8,'165a9ce1e1dcebe3','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',9,'d049f009b0863345','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',10,'f46c5e21edfc329a','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',11,'48bec1961437ee1f','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',12,'28bbdfa8911c34bb','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sz24u3v9',13,'58ef11b1ccbf5e58','Max','player',12,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('pgterxnp',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('pgterxnp',2,'5cb7794c4d48a078','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL);
INSERT INTO "members" VALUES('pgterxnp',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL);
INSERT INTO "members" VALUES('pgterxnp',4,'fd9845dc32436c30','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('pgterxnp',5,'76106da995d0ce9f','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',2,'5cb7794c4d48a078','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',4,'fd9845dc32436c30','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',5,'76106da995d0ce9f','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',6,'2dbd245ee4fddca5','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',7,'83c670493d61a25f','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',8,'165a9ce1e1dcebe3','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',9,'d049f009b0863345','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',10,'f46c5e21edfc329a','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',11,'48bec1961437ee1f','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',12,'28bbdfa8911c34bb','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3k5p2b2n',13,'58ef11b1ccbf5e58','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('4tkmk5jk',1,'7cb6a9532591e000','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('4tkmk5jk',2,'5cb7794c4d48a078','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('p2v67bsv',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('p2v67bsv',2,'5cb7794c4d48a078','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('p2v67bsv',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('p2v67bsv',4,'fd9845dc32436c30','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('p2v67bsv',5,'76106da995d0ce9f','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6q882aqn',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6q882aqn',2,'5cb7794c4d48a078','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6q882aqn',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6q882aqn',4,NULL,'Yellowhammer','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('6q882aqn',5,NULL,'Tanager','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('6q882aqn',6,NULL,'Hoopoe','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('6q882aqn',7,NULL,'Budgie','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('6q882aqn',8,NULL,'Heron','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('6q882aqn',9,NULL,'Moorhen','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('thzkjrhh',1,'7cb6a9532591e000','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('thzkjrhh',2,'5cb7794c4d48a078','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('thzkjrhh',3,'885b15818aa94cd7','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('thzkjrhh',4,'fd9845dc32436c30','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('thzkjrhh',5,'76106da995d0ce9f','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('thzkjrhh',6,'58ef11b1ccbf5e58','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('sz24u3v9','48bec1961437ee1f','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000058bb8fc7','7cb6a9532591e000','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000019c35b4e1','5cb7794c4d48a078','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002496edda4','885b15818aa94cd7','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000349006838','fd9845dc32436c30','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004a4e49f76','76106da995d0ce9f','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000052d8a7292','dbbf825f6880373b','phase','Near a draw','Pregame has begun.','/games/qy9ewwqe',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000006b576e7bb','7cb6a9532591e000','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007d7ffe90e','5cb7794c4d48a078','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000082b7bfe34','885b15818aa94cd7','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000091c19bfc4','fd9845dc32436c30','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000aaeabed3a','76106da995d0ce9f','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b28e5e77c','dbbf825f6880373b','phase','Near a draw','Day 1 has begun.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c10a7cdd7','7cb6a9532591e000','strike','Near a draw','You have a strike for not confirming your role.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000dbb9d781f','5cb7794c4d48a078','strike','Near a draw','You have a strike for not confirming your role.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e28d9c0b0','885b15818aa94cd7','strike','Near a draw','You have a strike for not confirming your role.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fb593b07f','fd9845dc32436c30','strike','Near a draw','You have a strike for not confirming your role.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000001073f6c507','76106da995d0ce9f','strike','Near a draw','You have a strike for not confirming your role.','/games/qy9ewwqe',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000011beeb864e','7cb6a9532591e000','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000012bcc653b2','5cb7794c4d48a078','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013f9192c46','885b15818aa94cd7','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014ef56c239','fd9845dc32436c30','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001588697e0c','76106da995d0ce9f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001685592628','dbbf825f6880373b','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017e89b4dc4','7cb6a9532591e000','strike','Near a draw','You have a strike for not voting.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000187c509ff8','5cb7794c4d48a078','strike','Near a draw','You have a strike for not voting.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019687db563','885b15818aa94cd7','strike','Near a draw','You have a strike for not voting.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a93974b42','fd9845dc32436c30','strike','Near a draw','You have a strike for not voting.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001b80d54a6f','76106da995d0ce9f','strike','Near a draw','You have a strike for not voting.','/games/qy9ewwqe',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c6815eceb','7cb6a9532591e000','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d3db9ad47','5cb7794c4d48a078','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e19bc8ecf','885b15818aa94cd7','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001f93e3e732','fd9845dc32436c30','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002000a8f1d7','76106da995d0ce9f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000214d55c101','dbbf825f6880373b','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qy9ewwqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000223c0168a9','7cb6a9532591e000','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023517bafb5','5cb7794c4d48a078','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000024254ba2f7','885b15818aa94cd7','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000259000d5c3','fd9845dc32436c30','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026960db5cf','76106da995d0ce9f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027e78b98b3','2dbd245ee4fddca5','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002865dfa03c','83c670493d61a25f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000029a53ada3b','165a9ce1e1dcebe3','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ad5c06e62','d049f009b0863345','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002bca7f4676','f46c5e21edfc329a','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c3485a06e','48bec1961437ee1f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002deccb283f','28bbdfa8911c34bb','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ecb0cbebd','58ef11b1ccbf5e58','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f5437c3a3','dbbf825f6880373b','phase','By day','Pregame has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000305f2fbdce','7cb6a9532591e000','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000031bf3b0d8b','5cb7794c4d48a078','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000325ba0e738','885b15818aa94cd7','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000332a240f89','fd9845dc32436c30','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000347f766876','76106da995d0ce9f','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003540ef18d9','2dbd245ee4fddca5','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000365d2ebb25','83c670493d61a25f','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000377d380ca7','165a9ce1e1dcebe3','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038d94962fb','d049f009b0863345','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039e93894bf','f46c5e21edfc329a','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a1b54adcf','48bec1961437ee1f','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b613d654b','28bbdfa8911c34bb','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003ca82d01f5','58ef11b1ccbf5e58','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003dd81a543a','dbbf825f6880373b','phase','By day','Day 1 has begun; Ann is confirmed as an Innocent Child.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e84136430','7cb6a9532591e000','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f7f811c6b','5cb7794c4d48a078','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040fee32d4e','885b15818aa94cd7','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004112c8b637','fd9845dc32436c30','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042a0d41f4f','76106da995d0ce9f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000043b757461f','2dbd245ee4fddca5','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044cfa68894','83c670493d61a25f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045c61098fb','165a9ce1e1dcebe3','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004669c219f5','d049f009b0863345','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047e5fe135a','f46c5e21edfc329a','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004805df113a','48bec1961437ee1f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000492f6f0db4','28bbdfa8911c34bb','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004abe268766','58ef11b1ccbf5e58','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004bd64c77df','dbbf825f6880373b','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004c27626afa','7cb6a9532591e000','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004dbfceefb3','5cb7794c4d48a078','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ebd90f2db','885b15818aa94cd7','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004fad7b1fb8','fd9845dc32436c30','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005002a259d5','76106da995d0ce9f','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051da8aef5e','2dbd245ee4fddca5','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000052529f24c7','83c670493d61a25f','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005332fb9223','165a9ce1e1dcebe3','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054d95442d8','d049f009b0863345','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000558ecaa862','f46c5e21edfc329a','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000056acd5c82e','48bec1961437ee1f','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000570b3475ce','28bbdfa8911c34bb','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005821b0b37a','58ef11b1ccbf5e58','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000593a9db05b','dbbf825f6880373b','phase','By day','Eve (Vanilla Townie) was killed; Day 2 has begun.','/games/sz24u3v9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005afa551b43','fd9845dc32436c30','mention','By day','Kit mentioned you.','/games/sz24u3v9/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b99fb724d','7cb6a9532591e000','role','Over','Your role is ready. Read it, and confirm that you have.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005cc125849f','5cb7794c4d48a078','role','Over','Your role is ready. Read it, and confirm that you have.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005dcb7d1661','885b15818aa94cd7','role','Over','Your role is ready. Read it, and confirm that you have.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ed41a52ea','fd9845dc32436c30','role','Over','Your role is ready. Read it, and confirm that you have.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f626c9809','76106da995d0ce9f','role','Over','Your role is ready. Read it, and confirm that you have.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006057571e29','dbbf825f6880373b','phase','Over','Pregame has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006152502d7b','7cb6a9532591e000','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000620fc85392','5cb7794c4d48a078','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000634975cf10','885b15818aa94cd7','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000643df830f9','fd9845dc32436c30','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000065d4310561','76106da995d0ce9f','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066c9e51c90','dbbf825f6880373b','phase','Over','Night 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000067ba746037','7cb6a9532591e000','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000683e90ad5a','5cb7794c4d48a078','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000694252ad3f','885b15818aa94cd7','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a6072fdb6','fd9845dc32436c30','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b5af0795b','76106da995d0ce9f','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006c2f169418','dbbf825f6880373b','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006deb39e21d','7cb6a9532591e000','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ee4a0ddf4','5cb7794c4d48a078','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f0acedf34','885b15818aa94cd7','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070d101db23','fd9845dc32436c30','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000719c56588f','76106da995d0ce9f','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000728dc219fd','dbbf825f6880373b','phase','Over','Eve (Hacker) was banned; the Users win.','/games/pgterxnp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000736217cd24','7cb6a9532591e000','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000074ba4dabb9','5cb7794c4d48a078','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075221d5c40','885b15818aa94cd7','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000076c3178a75','fd9845dc32436c30','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000779940bf9b','76106da995d0ce9f','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078bcaf7dff','2dbd245ee4fddca5','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000799502b818','83c670493d61a25f','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a40d73e24','165a9ce1e1dcebe3','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b8e4ee433','d049f009b0863345','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c97365400','f46c5e21edfc329a','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d62df924a','48bec1961437ee1f','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ee125d615','28bbdfa8911c34bb','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f932a096c','58ef11b1ccbf5e58','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000080c44d79a4','dbbf825f6880373b','phase','After a modkill','Pregame has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000818488de1b','7cb6a9532591e000','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000082dbb4fcf0','5cb7794c4d48a078','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083ab1cd08f','885b15818aa94cd7','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084ad717cfc','fd9845dc32436c30','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000859f612c36','76106da995d0ce9f','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086808444c1','2dbd245ee4fddca5','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000875252d986','83c670493d61a25f','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000088b9e64919','165a9ce1e1dcebe3','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089f148f979','d049f009b0863345','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a6a6071ca','f46c5e21edfc329a','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008be9b51224','48bec1961437ee1f','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c1e0c5ae2','28bbdfa8911c34bb','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d615da437','58ef11b1ccbf5e58','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ef3fb5db7','dbbf825f6880373b','phase','After a modkill','Night 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f716f2b15','7cb6a9532591e000','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000090e74f3ae1','5cb7794c4d48a078','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009151adb5b1','885b15818aa94cd7','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092b6affa50','fd9845dc32436c30','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093c8d2ceb8','76106da995d0ce9f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009417ba546d','2dbd245ee4fddca5','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095a49536f5','83c670493d61a25f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000965072aadb','165a9ce1e1dcebe3','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000097d01df273','d049f009b0863345','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000985bb88410','f46c5e21edfc329a','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000099164b8c29','48bec1961437ee1f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a1a93cf5f','28bbdfa8911c34bb','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b0486a41e','58ef11b1ccbf5e58','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009c243f9521','dbbf825f6880373b','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d8563f224','7cb6a9532591e000','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009e3fd65217','5cb7794c4d48a078','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f8b1fd152','885b15818aa94cd7','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a0b9d8e4fb','fd9845dc32436c30','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a14a3d5146','76106da995d0ce9f','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a2886203b4','2dbd245ee4fddca5','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a3346f3019','83c670493d61a25f','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a4a61158a6','165a9ce1e1dcebe3','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a50e358c56','d049f009b0863345','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a6e2797eab','f46c5e21edfc329a','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a73f7f04b6','48bec1961437ee1f','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a8938158bd','28bbdfa8911c34bb','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a9b77d46d9','58ef11b1ccbf5e58','host','After a modkill','Kit (User) was modkilled.','/games/3k5p2b2n',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aac00c68fd','7cb6a9532591e000','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000abe3aecbe2','5cb7794c4d48a078','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000acb62d4dc4','885b15818aa94cd7','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad66e0b149','fd9845dc32436c30','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae5a3882d8','76106da995d0ce9f','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af036dda97','dbbf825f6880373b','phase','Pregame','Pregame has begun.','/games/p2v67bsv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0cef1b29b','7cb6a9532591e000','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b15e2e15cc','5cb7794c4d48a078','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b21fd0b64c','885b15818aa94cd7','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b38409ec78','dbbf825f6880373b','phase','At night, with bots','Pregame has begun.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b46a59ffe4','7cb6a9532591e000','phase','At night, with bots','Night 1 has begun.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5d00d8fa7','5cb7794c4d48a078','phase','At night, with bots','Night 1 has begun.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b698768b37','885b15818aa94cd7','phase','At night, with bots','Night 1 has begun.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b798abf1b8','dbbf825f6880373b','phase','At night, with bots','Night 1 has begun.','/games/6q882aqn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b888a05a7a','7cb6a9532591e000','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b931c5c93e','5cb7794c4d48a078','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000baa278a5bd','885b15818aa94cd7','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb1b07f583','fd9845dc32436c30','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bcb46e52e8','76106da995d0ce9f','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd32dc1e98','dbbf825f6880373b','phase','Paused','Pregame has begun.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be6f72deab','5cb7794c4d48a078','seat','Paused','Your seat has gone to Max.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf88f24cfd','58ef11b1ccbf5e58','role','Paused','You take over from Bob. Your role is ready.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0d8ee7d0d','7cb6a9532591e000','host','Paused','The host paused the game.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c1b20b6f38','58ef11b1ccbf5e58','host','Paused','The host paused the game.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c201c42f3d','885b15818aa94cd7','host','Paused','The host paused the game.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c35e6f367d','fd9845dc32436c30','host','Paused','The host paused the game.','/games/thzkjrhh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c42e426b2f','76106da995d0ce9f','host','Paused','The host paused the game.','/games/thzkjrhh',1894007100.0,0);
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
INSERT INTO "plans" VALUES('qy9ewwqe','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('sz24u3v9','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('pgterxnp','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('3k5p2b2n','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('4tkmk5jk','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('p2v67bsv','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('6q882aqn','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('thzkjrhh','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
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
INSERT INTO "posts" VALUES('qy9ewwqe','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 0bcde50ce27c8a92113e81fe745e5136291bc8607e158a92ec0b363fc5d835c9.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0bcde50ce27c8a92113e81fe745e5136291bc8607e158a92ec0b363fc5d835c9.</p>');
INSERT INTO "posts" VALUES('qy9ewwqe','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('qy9ewwqe','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('qy9ewwqe','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
=============

Not voting (5): Ann, Bob, Cy, Dee, Eve

Voting is compulsory, so each player who did not gets a strike.

There were no votes, so nobody is eliminated.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>Not voting (5): Ann, Bob, Cy, Dee, Eve</p>
<p>Voting is compulsory, so each player who did not gets a strike.</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('qy9ewwqe','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

Nobody was killed in the night.

Day 2 begins
============

With 5 alive, it takes 3 votes to eliminate.

If 2 phases, this one included, pass without a death, the game ends in a draw.','<h3>Night 1 is over</h3>
<p>Nobody was killed in the night.</p>
<h3>Day 2 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>
<p>If 2 phases, this one included, pass without a death, the game ends in a draw.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 9461aa7340ae1f9f1326e7348473d1ccfc341bce8610f86132b9a9a4bc54bc13.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 9461aa7340ae1f9f1326e7348473d1ccfc341bce8610f86132b9a9a4bc54bc13.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Ann is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Ann is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',6,'Kit','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',7,'Kit','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

There were no votes, so nobody is eliminated.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<p>Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','mafia',1,'Dee','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Eve was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Eve</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','graveyard',1,'Eve','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',10,'Dee','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',11,'Kit','post','Day 2',1894007100.0,'I don''t trust @Dee.

**Vote: Dee**','<p>I don''t trust <span class="mention">@Dee</span>.</p>
<p><strong>Vote: Dee</strong></p>');
INSERT INTO "posts" VALUES('sz24u3v9','thread',12,'Daystart','news','Day 2',1894007100.0,'Max is away until 09 January, 09:05 UTC.','<p>Max is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 73db63e8ffb46e1d34f8a24657fdee82767529da2d03f19a5114502cd014b393.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 73db63e8ffb46e1d34f8a24657fdee82767529da2d03f19a5114502cd014b393.</p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Cy was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Cy was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('pgterxnp','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Eve (4): Ann, Bob, Cy, Dee
- Cy (1): Eve

Eve is banned with 4 of 5 possible votes.

Eve was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Cy and Dee.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Eve</strong> (4): Ann, Bob, Cy, Dee</li><li><strong>Cy</strong> (1): Eve</li></ul>
<p>Eve is banned with 4 of 5 possible votes.</p>
<p><strong>Eve</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Cy and Dee.</p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 1d61e22fe21ec49fafe30c618d1f590c93384ae14abd9ee070821680c65f2199.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 1d61e22fe21ec49fafe30c618d1f590c93384ae14abd9ee070821680c65f2199.</p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Day 1 begins
============

13 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<h3>Day 1 begins</h3>
<p>13 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Kit[/b]','<p><span class="vote">Vote: Kit</span></p>');
INSERT INTO "posts" VALUES('3k5p2b2n','thread',6,'Daystart','news','Day 1',1894007100.0,'Kit was modkilled. They were a User.','<p><strong>Kit</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('4tkmk5jk','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash e75cbf5596affd4781423826c1d6c9e605a2cb8a0019ef23a701e97dadb359a4.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e75cbf5596affd4781423826c1d6c9e605a2cb8a0019ef23a701e97dadb359a4.</p>');
INSERT INTO "posts" VALUES('p2v67bsv','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 8176972546d4c8d263cb757577ec79f3a1415db6df2da24d1d6aee567ad9d94e.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 8176972546d4c8d263cb757577ec79f3a1415db6df2da24d1d6aee567ad9d94e.</p>');
INSERT INTO "posts" VALUES('p2v67bsv','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6q882aqn','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 375da15117c17d2d059ac427586bc31d2d46bc92a2985ab9dbf5f4bd380945e7.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 375da15117c17d2d059ac427586bc31d2d46bc92a2985ab9dbf5f4bd380945e7.</p>');
INSERT INTO "posts" VALUES('6q882aqn','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6q882aqn','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('thzkjrhh','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 7d305448b1e3a5c1c048dcb2a3e727aa3c12c9d6ee98a620606506ca192cae0f.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 7d305448b1e3a5c1c048dcb2a3e727aa3c12c9d6ee98a620606506ca192cae0f.</p>');
INSERT INTO "posts" VALUES('thzkjrhh','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('thzkjrhh','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('thzkjrhh','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('48bec1961437ee1f','first','e1ddf9e3ff9cf7503b301bb890fbc1db63377eab428a82d4150f8ec67deca526','{"number": 11, "receipt": "Your vote is for Dee.", "phase": "Day 2"}',1894007100.0);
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
INSERT INTO "setups" VALUES('qy9ewwqe','name = "mountainous"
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

[roles."Vanilla Townie".choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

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

[options]
first = "day"
mafia = 1
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = true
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
stalemate = 4
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('sz24u3v9','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Vanilla Townie".choices]

[roles.Cop]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Cop.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Cop.choices]

[roles."1-Shot Cop"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Cop".abilities]]
verb = "investigate"
effect = "investigate"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Cop".choices]

[roles.Doctor]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Doctor.abilities]]
verb = "protect"
effect = "protect"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Doctor.choices]

[roles."1-Shot Doctor"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Doctor".abilities]]
verb = "protect"
effect = "protect"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Doctor".choices]

[roles.Vigilante]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Vigilante.abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Vigilante.choices]

[roles."1-Shot Vigilante"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Vigilante".abilities]]
verb = "kill"
effect = "kill"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Vigilante".choices]

[roles.Roleblocker]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Roleblocker.abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Roleblocker.choices]

[roles."1-Shot Roleblocker"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Roleblocker".abilities]]
verb = "block"
effect = "block"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Roleblocker".choices]

[roles."Innocent Child"]
side = "Town"
abilities = []
vest = 0
announced = true
grouped = false

[roles."Innocent Child".choices]

[roles.Mason]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = true

[roles.Mason.choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Mafia Goon".choices]

[roles."Mafia Roleblocker"]
side = "Mafia"
vest = 0
announced = false
grouped = false

[[roles."Mafia Roleblocker".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"

[[roles."Mafia Roleblocker".abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Mafia Roleblocker".choices]

[roles."Mafia Godfather"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
appears = "Town"
announced = false
grouped = false

[roles."Mafia Godfather".choices]

[roles."Serial Killer"]
side = "Serial Killer"
vest = 0
announced = false
grouped = false
default_choice = "bulletproof"

[[roles."Serial Killer".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Serial Killer".choices.immune]
vest = 0
appears = "Town"

[roles."Serial Killer".choices.bulletproof]
vest = 1

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = []
one_of = []
mafia_by_size = []
numbers = 7

[[deal.letters]]
letter = "T"
up_to = 50
rows = [
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
]

[[deal.letters]]
letter = "C"
up_to = 65
rows = [
    [],
    [
        "1-Shot Cop",
    ],
    [
        "Cop",
    ],
    [
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
    ],
    [
        "Cop",
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
        "Cop",
    ],
]

[[deal.letters]]
letter = "D"
up_to = 75
rows = [
    [],
    [
        "Doctor",
    ],
    [
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "Doctor",
    ],
]

[[deal.letters]]
letter = "V"
up_to = 85
rows = [
    [],
    [
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
    ],
    [
        "Vigilante",
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
        "1-Shot Vigilante",
    ],
]

[[deal.letters]]
letter = "M"
up_to = 95
rows = [
    [],
    [
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        [
            "Mason",
            "Mason",
        ],
    ],
]

[[deal.letters]]
letter = "B"
up_to = 100
rows = [
    [],
    [
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
]

[options]
first = "day"
mafia = 0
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
mafia_wins = "majority"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('pgterxnp','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('3k5p2b2n','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('4tkmk5jk','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('p2v67bsv','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('6q882aqn','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('thzkjrhh','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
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
INSERT INTO "tokens" VALUES('75ff6e4e96ba934b7c042bd8de281607fe837c62b7d1cdf9425096a77ad34e5c','dbbf825f6880373b','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f35e7382c3c724173e2a5ebe6aa58e10827c3f630f3e911ef61044c6bc858694','7cb6a9532591e000','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('796cd50b9440fe519235efe2b7604a3bcef5b709f75f7c030e96ae673fb69a1d','5cb7794c4d48a078','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('870d5ad9651add101dc53eff5e8cc066a494671b13a21608d20eb71aacefdccd','885b15818aa94cd7','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3d66fbf8d9cb1e34325e9049efe198987b622aedb40eb85ddbba592d3817f996','fd9845dc32436c30','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('8954d33e4b9e1e04a51aabf15ebbf4cafcf2ac0ad8029fa83315584e536385fc','76106da995d0ce9f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('9e4cd67f756f964cf49d4b948706e5476c1443e017ca312b5894f9fa77e81486','2dbd245ee4fddca5','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('b946a9a7e36a92ab262031a3b54bdb3e02bf388a7682576639e29f7008d712eb','83c670493d61a25f','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('728fb30e000d1b54a29982b45da2e868d5f8cf3aba4ed19a89fccfb1d47deb28','165a9ce1e1dcebe3','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('b91365e7095bc357683f1d8996364466a8cf43bebe68263dbe066d14b99eaaf2','d049f009b0863345','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('64c67dfa48dce53f3edbe04b8b2ae6aadc9400c62a50c311d5fcd12a560c48a7','f46c5e21edfc329a','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('67f29ffc961f468818b811981f3f6f2f935e6ab79afe7a44c9e2951e5b5d0273','48bec1961437ee1f','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('feaf2e9ca6b18a00dfcc503ec504277c8d9828348a0b3ed572ceae29c177c521','28bbdfa8911c34bb','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('dbb8f5268fe7b67c729c8f8473fb249d78d3134d2a95c7b01229475220504ce9','58ef11b1ccbf5e58','api','',1894007100.0,1901783100.0);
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
