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
INSERT INTO "accounts" VALUES('fa48da4f1cf4471f','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$iaCq3p7pWVLy5JYwT6wh7Q$0++9Yx0/wYpPg+p37hkkR3qu3WMGtaJkvo38iMcwXpk',NULL,0,1,'sOEDCWL5BqEnNOYFBYV5r3GX',0,1894006800.0);
INSERT INTO "accounts" VALUES('4a59ede742913421','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$9rifYYgvbKVIXcCc/Ngi5g$5MPxJYIJiBVYHt2LBIpFi7ggdmfrbhTsazAnQ2vr2KQ',NULL,0,1,'rmlt_Sz8ERAKavmwizMJxZ-0',0,1894006800.0);
INSERT INTO "accounts" VALUES('f64bc2e57db6a601','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$P4GjYXkGl5+Fb0BxzQhTOQ$icw9zc/ouELcQq09tabzLnLXIlFwfyLgKeJdWmNwbvs',NULL,0,1,'qcrIOTlGLHlXyIKIkvxtQrv1',0,1894006800.0);
INSERT INTO "accounts" VALUES('ca08033c36d55071','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$PRKgXR6v8EyLGLKEL83nZw$ywTPNCEVyVaAt1l7/ZPp46TphAOQNLFDIOyhacFswrE',NULL,0,1,'ms-FS6kbGJxUUEUQ_WDK9QhT',0,1894006800.0);
INSERT INTO "accounts" VALUES('5a533e7631e9633f','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$EHnAjbkkqdU8mz5IV0Fqww$/4atqe6jlOwWPe8KoPXt5gqrfhZUFR2ByvqCsMSbaws',NULL,0,1,'szaN5PDCPK8rt4BOGQ3RFY0x',0,1894006800.0);
INSERT INTO "accounts" VALUES('e30853f28d6579e9','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$krBwJjQSb1kQqnnbRiTXJw$sp+oBhNtgXtdbJmb+QvnQs0o3vQNKbMrIhUgzyRqd8Q',NULL,0,1,'FLqCOutA_8zStutPOLsamr48',0,1894006800.0);
INSERT INTO "accounts" VALUES('f5449146bb8e8845','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$uLq79qWZ0B9/FYMoFZFLpg$D29byY82GufFDdeBgOicJxSn5ne8A6xcIOBSHgJjTqs',NULL,0,1,'sUGcPX2J1YjvbBSd98p9sRUP',0,1894007100.0);
INSERT INTO "accounts" VALUES('230fe938f9114712','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$eonpoZBnqPJfkImex/z8KA$nnlAiA6q82AWH09Ri3hgs9bEYYmWCa4NwI+7JgQGfbc',NULL,0,1,'w8F7m0A4t_rBmiDA1YGCvVBX',0,1894007100.0);
INSERT INTO "accounts" VALUES('2d76a5daf9161795','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$SRK7frTsiLPRFwzBICxoWg$kSPMhD4UV3rvhWpIkkQnwGS4JFWBJmmYzd9AeARDkbU',NULL,0,1,'zCWVrbZapS6Srj2K4pY41dCr',0,1894007100.0);
INSERT INTO "accounts" VALUES('15ceec0b970f3da7','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$jVdKCZPuqLH3d0LD9jTTiA$KrkQVeCf3+RG0fjVLqZcQ2WZTeXsSixuXlB9PwikmiQ',NULL,0,1,'U7kGEHjYSzeeamcoSyDq75s8',0,1894007100.0);
INSERT INTO "accounts" VALUES('595819b904341770','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$IgZT2nVjkSYxNghK0DW/OA$pEK1TK+00vyTk1u51DziVmf0cPkkbFZy1rrTjn8vm0E',NULL,0,1,'0K_xnuBBRTcAexiTqycO6KDL',0,1894007100.0);
INSERT INTO "accounts" VALUES('81cac98f83d0dbf0','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$jyEAkCXT7L0m0DEuVAVjsQ$oZgxRkV27hbma0Rn3CXUCaUFGkdLRQQ0PNHdBtw0wTI',NULL,0,1,'269DNQGaYjcY1qqiu_jF7Z_n',0,1894007100.0);
INSERT INTO "accounts" VALUES('cbed8f50615130e5','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$JxDd1+HJ413M0pv/ZQOJOg$snxT0XYjzAQX2v6R4gvZOmQFmgPrMpWkHCHsOapyf0M',NULL,0,1,'-eoXawTetkotAFl0bwxkq0eZ',0,1894007100.0);
INSERT INTO "accounts" VALUES('0cc360dd28236b31','Max','max','$argon2id$v=19$m=19456,t=2,p=1$IIm0Hyr/AnEPfdbU+CaUMg$DVRLG1pwwqSJvKRnOG29WlER0vtrR9m9Zt5cwZpJXFg',NULL,0,1,'fJuUDAIT6ZPYvIq1VxnZVDez',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('sq426mhs','595819b904341770','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('qc8azake',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"33f9f2d48763e0d1d7adb2859dd4c713"}');
INSERT INTO "events" VALUES('qc8azake',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('qc8azake',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('qc8azake',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('qc8azake',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('qc8azake',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('qc8azake',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('qc8azake',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('qc8azake',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('qc8azake',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('qc8azake',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('qc8azake',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('qc8azake',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('qc8azake',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('qc8azake',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('qc8azake',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('qc8azake',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('qc8azake',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('qc8azake',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('qc8azake',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('sq426mhs',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","Vanilla Townie","1-Shot Vigilante","Vanilla Townie","Vanilla Townie","Innocent Child","Mafia Roleblocker","Mafia Goon","Mafia Goon","1-Shot Cop","Doctor","Vanilla Townie","Serial Killer"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"35be6bbcf51a3469169becaef21836cc"}');
INSERT INTO "events" VALUES('sq426mhs',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('sq426mhs',2,3,'Chose','{"seat":12,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('sq426mhs',3,3,'Readied','{"seat":9,"ready":true}');
INSERT INTO "events" VALUES('sq426mhs',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('sq426mhs',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('sq426mhs',6,4,'Announced','{"seat":5,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('sq426mhs',7,5,'Voted','{"seat":9,"target":7}');
INSERT INTO "events" VALUES('sq426mhs',8,6,'Unvoted','{"seat":9}');
INSERT INTO "events" VALUES('sq426mhs',9,7,'Claimed','{"step":1,"seat":9,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('sq426mhs',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('sq426mhs',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('sq426mhs',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('sq426mhs',13,8,'Ordered','{"seat":10,"verb":"protect","team":[],"target":9}');
INSERT INTO "events" VALUES('sq426mhs',14,8,'Ordered','{"seat":7,"verb":"kill","team":[6,7,8],"target":0}');
INSERT INTO "events" VALUES('sq426mhs',15,8,'Withdrew','{"seat":7,"verb":"kill","team":[6,7,8],"replaced":false}');
INSERT INTO "events" VALUES('sq426mhs',16,8,'Passed','{"seat":7}');
INSERT INTO "events" VALUES('sq426mhs',17,8,'Ordered','{"seat":7,"verb":"kill","team":[6,7,8],"target":12}');
INSERT INTO "events" VALUES('sq426mhs',18,8,'Ordered','{"seat":12,"verb":"kill","team":[],"target":0}');
INSERT INTO "events" VALUES('sq426mhs',19,8,'Ordered','{"seat":9,"verb":"investigate","team":[],"target":7}');
INSERT INTO "events" VALUES('sq426mhs',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('sq426mhs',21,9,'VestBroke','{"seat":12}');
INSERT INTO "events" VALUES('sq426mhs',22,9,'Acted','{"step":2,"seat":7,"verb":"kill","target":12,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sq426mhs',23,9,'Acted','{"step":2,"seat":9,"verb":"investigate","target":7,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('sq426mhs',24,9,'Acted','{"step":2,"seat":10,"verb":"protect","target":9,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sq426mhs',25,9,'Acted','{"step":2,"seat":12,"verb":"kill","target":0,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sq426mhs',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('sq426mhs',27,9,'Learned','{"seat":9,"step":2,"verb":"investigate","effect":"investigate","target":7,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('sq426mhs',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('sq426mhs',29,11,'Voted','{"seat":9,"target":7}');
INSERT INTO "events" VALUES('u59tkwar',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Mod","Hacker","Norton"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"c90edd260c3ef151fa8b3d348b12280a"}');
INSERT INTO "events" VALUES('u59tkwar',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('u59tkwar',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('u59tkwar',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('u59tkwar',4,3,'Ordered','{"seat":3,"verb":"hack","team":[3],"target":2}');
INSERT INTO "events" VALUES('u59tkwar',5,3,'Ordered','{"seat":4,"verb":"save","team":[],"target":2}');
INSERT INTO "events" VALUES('u59tkwar',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('u59tkwar',7,4,'Acted','{"step":1,"seat":3,"verb":"hack","target":2,"outcome":"protected","by":[4],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('u59tkwar',8,4,'Acted','{"step":1,"seat":4,"verb":"save","target":2,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('u59tkwar',9,4,'Saved','{"step":1,"seat":2}');
INSERT INTO "events" VALUES('u59tkwar',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('u59tkwar',11,5,'Voted','{"seat":0,"target":3}');
INSERT INTO "events" VALUES('u59tkwar',12,6,'Voted','{"seat":1,"target":3}');
INSERT INTO "events" VALUES('u59tkwar',13,7,'Voted','{"seat":2,"target":3}');
INSERT INTO "events" VALUES('u59tkwar',14,8,'Voted','{"seat":3,"target":2}');
INSERT INTO "events" VALUES('u59tkwar',15,9,'Voted','{"seat":4,"target":3}');
INSERT INTO "events" VALUES('u59tkwar',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('u59tkwar',17,10,'DayEnded','{"step":2,"votes":[[0,3],[1,3],[2,3],[3,2],[4,3]],"living":[0,1,2,3,4],"needed":3,"choice":3,"how":"host"}');
INSERT INTO "events" VALUES('u59tkwar',18,10,'Died','{"step":2,"seat":3,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('u59tkwar',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,2,4],"sharers":[0,1,2,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('zfdveh9a',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Hacker","Mod","User","User","User","Hacker","User","Norton","User","User","User","User","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"c84d9c2b442f9d630e0104a84d1d5420"}');
INSERT INTO "events" VALUES('zfdveh9a',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('zfdveh9a',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('zfdveh9a',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('zfdveh9a',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('zfdveh9a',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('zfdveh9a',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('zfdveh9a',7,5,'Voted','{"seat":12,"target":11}');
INSERT INTO "events" VALUES('zfdveh9a',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('zfdveh9a',9,6,'Died','{"step":2,"seat":11,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('dxa4fke5',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Hacker","Mod","Norton"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"12f4dd230f3333411ba1bb2ffd0455fd"}');
INSERT INTO "events" VALUES('dxa4fke5',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('cpqsd728',0,2,'Dealt','{"names":["Ann","Bob","Cy","Osprey","Budgie","Ibis","Moorhen","Parrot","Cuckoo"],"roles":["User","User","Norton","User","Hacker","Hacker","User","User","Mod"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"69c74662b8550979d32d8c3845b7e1ca"}');
INSERT INTO "events" VALUES('cpqsd728',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('cpqsd728',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('cpqsd728',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('qktbrbsb',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Norton","User","Mod","Hacker"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"5ee89aa60ef5cb7f13be4053d788076b"}');
INSERT INTO "events" VALUES('qktbrbsb',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('qktbrbsb',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('qktbrbsb',3,4,'HostActed','{"act":"pause","text":""}');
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
	queued JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('qc8azake',10,'Near a draw','Mountainous',0,NULL,'33f9f2d48763e0d1d7adb2859dd4c713','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]');
INSERT INTO "games" VALUES('sq426mhs',37,'By day','C9++',1300,13,'35be6bbcf51a3469169becaef21836cc','fa48da4f1cf4471f','Hope',NULL,NULL,'fa48da4f1cf4471f',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[10, "protect", 9]]');
INSERT INTO "games" VALUES('u59tkwar',17,'Over','CB Mafia',500,NULL,'c90edd260c3ef151fa8b3d348b12280a','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]');
INSERT INTO "games" VALUES('zfdveh9a',19,'After a modkill','CB Mafia',0,NULL,'c84d9c2b442f9d630e0104a84d1d5420','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]');
INSERT INTO "games" VALUES('bpybd8p6',3,'Sign-ups','CB Mafia',0,NULL,'debc9a1a08adfea42e3b0ff390922930','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,'POUCZsr2Npy-1nu3',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]');
INSERT INTO "games" VALUES('dxa4fke5',7,'Pregame','CB Mafia',0,NULL,'12f4dd230f3333411ba1bb2ffd0455fd','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]');
INSERT INTO "games" VALUES('cpqsd728',6,'At night, with bots','CB Mafia',0,NULL,'69c74662b8550979d32d8c3845b7e1ca','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]');
INSERT INTO "games" VALUES('qktbrbsb',10,'Paused','CB Mafia',0,NULL,'5ee89aa60ef5cb7f13be4053d788076b','fa48da4f1cf4471f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]');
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
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('qc8azake',1,'4a59ede742913421','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qc8azake',2,'f64bc2e57db6a601','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qc8azake',3,'ca08033c36d55071','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qc8azake',4,'5a533e7631e9633f','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qc8azake',5,'e30853f28d6579e9','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',2,'f64bc2e57db6a601','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',4,'5a533e7631e9633f','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',5,'e30853f28d6579e9','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',6,'f5449146bb8e8845','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',7,'230fe938f9114712','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',8,'2d76a5daf9161795','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',9,'15ceec0b970f3da7','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',10,'595819b904341770','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',11,'81cac98f83d0dbf0','Kit','player',10,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',12,'cbed8f50615130e5','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('sq426mhs',13,'0cc360dd28236b31','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('u59tkwar',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('u59tkwar',2,'f64bc2e57db6a601','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('u59tkwar',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account');
INSERT INTO "members" VALUES('u59tkwar',4,'5a533e7631e9633f','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account');
INSERT INTO "members" VALUES('u59tkwar',5,'e30853f28d6579e9','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account');
INSERT INTO "members" VALUES('zfdveh9a',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',2,'f64bc2e57db6a601','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',4,'5a533e7631e9633f','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',5,'e30853f28d6579e9','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',6,'f5449146bb8e8845','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',7,'230fe938f9114712','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',8,'2d76a5daf9161795','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',9,'15ceec0b970f3da7','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',10,'595819b904341770','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',11,'81cac98f83d0dbf0','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',12,'cbed8f50615130e5','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zfdveh9a',13,'0cc360dd28236b31','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('bpybd8p6',1,'4a59ede742913421','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('bpybd8p6',2,'f64bc2e57db6a601','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('dxa4fke5',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('dxa4fke5',2,'f64bc2e57db6a601','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('dxa4fke5',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('dxa4fke5',4,'5a533e7631e9633f','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('dxa4fke5',5,'e30853f28d6579e9','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('cpqsd728',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('cpqsd728',2,'f64bc2e57db6a601','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('cpqsd728',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('cpqsd728',4,NULL,'Osprey','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('cpqsd728',5,NULL,'Budgie','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('cpqsd728',6,NULL,'Ibis','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('cpqsd728',7,NULL,'Moorhen','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('cpqsd728',8,NULL,'Parrot','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('cpqsd728',9,NULL,'Cuckoo','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('qktbrbsb',1,'4a59ede742913421','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qktbrbsb',2,'f64bc2e57db6a601','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qktbrbsb',3,'ca08033c36d55071','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qktbrbsb',4,'5a533e7631e9633f','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qktbrbsb',5,'e30853f28d6579e9','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qktbrbsb',6,'0cc360dd28236b31','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('sq426mhs','595819b904341770','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000d6600856','4a59ede742913421','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001e325e043','f64bc2e57db6a601','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000022a635820','ca08033c36d55071','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000003134c25fa','5a533e7631e9633f','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000476639423','e30853f28d6579e9','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000005b0153fe5','fa48da4f1cf4471f','phase','Near a draw','Pregame has begun.','/games/qc8azake',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000006c722ddd5','4a59ede742913421','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007757849dd','f64bc2e57db6a601','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000086803c65f','ca08033c36d55071','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009130d5c5d','5a533e7631e9633f','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a53ebb68f','e30853f28d6579e9','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000bf83e4f77','fa48da4f1cf4471f','phase','Near a draw','Day 1 has begun.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c0e350ff0','4a59ede742913421','strike','Near a draw','You have a strike for not confirming your role.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d904f45af','f64bc2e57db6a601','strike','Near a draw','You have a strike for not confirming your role.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e66b78e1b','ca08033c36d55071','strike','Near a draw','You have a strike for not confirming your role.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fa8a38079','5a533e7631e9633f','strike','Near a draw','You have a strike for not confirming your role.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000101c6914cb','e30853f28d6579e9','strike','Near a draw','You have a strike for not confirming your role.','/games/qc8azake',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000116f344a75','4a59ede742913421','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000126e3e9b62','f64bc2e57db6a601','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013e9e5ac46','ca08033c36d55071','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001456dd5540','5a533e7631e9633f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000015b99cf49a','e30853f28d6579e9','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000016ab921a0a','fa48da4f1cf4471f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017a80fe026','4a59ede742913421','strike','Near a draw','You have a strike for not voting.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000183eb9d6b3','f64bc2e57db6a601','strike','Near a draw','You have a strike for not voting.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019e3e6485d','ca08033c36d55071','strike','Near a draw','You have a strike for not voting.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001ad2d3ed04','5a533e7631e9633f','strike','Near a draw','You have a strike for not voting.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001ba035324c','e30853f28d6579e9','strike','Near a draw','You have a strike for not voting.','/games/qc8azake',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001cb5022f2a','4a59ede742913421','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d4c3ffc66','f64bc2e57db6a601','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ec06a9443','ca08033c36d55071','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fca4b21dc','5a533e7631e9633f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000020f50d9c59','e30853f28d6579e9','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002109e73ecf','fa48da4f1cf4471f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qc8azake',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000223735e415','4a59ede742913421','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023e577d385','f64bc2e57db6a601','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002483c6cbd3','ca08033c36d55071','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025b932a519','5a533e7631e9633f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026c47a0f62','e30853f28d6579e9','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000275db15f24','f5449146bb8e8845','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000028c10845e7','230fe938f9114712','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000029d988edcd','2d76a5daf9161795','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002adcd63f04','15ceec0b970f3da7','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b1aac9c4a','595819b904341770','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002cbdb32262','81cac98f83d0dbf0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002da8d7f48a','cbed8f50615130e5','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002e2f663993','0cc360dd28236b31','role','By day','Your role is ready. Read it, and confirm that you have.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002fae173575','fa48da4f1cf4471f','phase','By day','Pregame has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030cd8e4b7c','4a59ede742913421','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000031878f26b6','f64bc2e57db6a601','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003202e386ce','ca08033c36d55071','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000033ba0d3ca8','5a533e7631e9633f','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034f1f960a5','e30853f28d6579e9','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000350dbed423','f5449146bb8e8845','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000036550e335d','230fe938f9114712','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003701cf8456','2d76a5daf9161795','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038daeb15f8','15ceec0b970f3da7','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039d290bb50','595819b904341770','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003ac8274b6b','81cac98f83d0dbf0','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bf1cd5496','cbed8f50615130e5','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cf7d8eba9','0cc360dd28236b31','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d93c031ca','fa48da4f1cf4471f','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003ef2764e32','4a59ede742913421','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f9793ece3','f64bc2e57db6a601','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040959d9da5','ca08033c36d55071','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000041c118a02c','5a533e7631e9633f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042d9519652','e30853f28d6579e9','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000437ea47bc3','f5449146bb8e8845','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000440c924a22','230fe938f9114712','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000457f654738','2d76a5daf9161795','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046365661f0','15ceec0b970f3da7','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047a3763072','595819b904341770','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000484185a412','81cac98f83d0dbf0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000049a81cd849','cbed8f50615130e5','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a7e6192f6','0cc360dd28236b31','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b09286ab5','fa48da4f1cf4471f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ce9691790','4a59ede742913421','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d1e589e67','f64bc2e57db6a601','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e8861a14e','ca08033c36d55071','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f51c52c24','5a533e7631e9633f','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005040c80e77','e30853f28d6579e9','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051bfe07848','f5449146bb8e8845','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000528e998218','230fe938f9114712','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000531cf4321f','2d76a5daf9161795','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054050aa28b','15ceec0b970f3da7','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055efa522c6','595819b904341770','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000561483b16e','81cac98f83d0dbf0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000057079c42a8','cbed8f50615130e5','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005869d15ecc','0cc360dd28236b31','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000595887fc20','fa48da4f1cf4471f','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/sq426mhs',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ac7fb29ce','2d76a5daf9161795','mention','By day','Jo mentioned you.','/games/sq426mhs/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005be931fa8c','4a59ede742913421','role','Over','Your role is ready. Read it, and confirm that you have.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c42f59f85','f64bc2e57db6a601','role','Over','Your role is ready. Read it, and confirm that you have.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d8845970c','ca08033c36d55071','role','Over','Your role is ready. Read it, and confirm that you have.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e06ef9af4','5a533e7631e9633f','role','Over','Your role is ready. Read it, and confirm that you have.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f58fcbe5a','e30853f28d6579e9','role','Over','Your role is ready. Read it, and confirm that you have.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060886d8f0b','fa48da4f1cf4471f','phase','Over','Pregame has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000614254ba2d','4a59ede742913421','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062e02c0823','f64bc2e57db6a601','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063c2790d7b','ca08033c36d55071','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006482d0adc8','5a533e7631e9633f','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006542268fba','e30853f28d6579e9','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066c83fdda6','fa48da4f1cf4471f','phase','Over','Night 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000671ab1d918','4a59ede742913421','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000680a8aa4e5','f64bc2e57db6a601','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006980a2a939','ca08033c36d55071','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a2d1d1cce','5a533e7631e9633f','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006baeb687b4','e30853f28d6579e9','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006c59f940ec','fa48da4f1cf4471f','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006dbb77cedf','4a59ede742913421','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e315b603e','f64bc2e57db6a601','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f7dfe5ce4','ca08033c36d55071','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000709ae27510','5a533e7631e9633f','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000716a187ba0','e30853f28d6579e9','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000723cc54a49','fa48da4f1cf4471f','phase','Over','Dee (Hacker) was banned; the Users win.','/games/u59tkwar',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000073dc06a440','4a59ede742913421','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007461649cd5','f64bc2e57db6a601','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075738322a4','ca08033c36d55071','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000076d9211c79','5a533e7631e9633f','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077a8759b80','e30853f28d6579e9','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007854ecaf7e','f5449146bb8e8845','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079b2197fe7','230fe938f9114712','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ac36e5c8c','2d76a5daf9161795','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b04c29b76','15ceec0b970f3da7','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c23988879','595819b904341770','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007dbc219e46','81cac98f83d0dbf0','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007efa0d7873','cbed8f50615130e5','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007fc2dd5f44','0cc360dd28236b31','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000080c7e96073','fa48da4f1cf4471f','phase','After a modkill','Pregame has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008196e40bfc','4a59ede742913421','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008265ade480','f64bc2e57db6a601','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083615aad07','ca08033c36d55071','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084c3271827','5a533e7631e9633f','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000085482bcb9b','e30853f28d6579e9','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086ba884ca5','f5449146bb8e8845','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008789f3c909','230fe938f9114712','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008875aa77d0','2d76a5daf9161795','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089b9aab823','15ceec0b970f3da7','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a4bde88ae','595819b904341770','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b4bb1916d','81cac98f83d0dbf0','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ce8611a20','cbed8f50615130e5','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d36b51cc1','0cc360dd28236b31','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e14ed95bc','fa48da4f1cf4471f','phase','After a modkill','Night 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008fe873777c','4a59ede742913421','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000090f9a94770','f64bc2e57db6a601','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009156e5bd81','ca08033c36d55071','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092d0da4be8','5a533e7631e9633f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093f2a84325','e30853f28d6579e9','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000941df02c1e','f5449146bb8e8845','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095f4b3dc12','230fe938f9114712','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096ea16567f','2d76a5daf9161795','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000975af887d8','15ceec0b970f3da7','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009851fcefda','595819b904341770','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000996bc1702b','81cac98f83d0dbf0','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a55fe9f2f','cbed8f50615130e5','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b92d8e686','0cc360dd28236b31','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009cd63f61ea','fa48da4f1cf4471f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d9804abed','4a59ede742913421','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ea4e39f8e','f64bc2e57db6a601','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f8ad29350','ca08033c36d55071','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a06831602a','5a533e7631e9633f','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a1452253f5','e30853f28d6579e9','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a248082944','f5449146bb8e8845','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a3933ed8b1','230fe938f9114712','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a4c1184f9d','2d76a5daf9161795','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a5d10488c4','15ceec0b970f3da7','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a6b5f26f77','595819b904341770','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a7f519ae44','81cac98f83d0dbf0','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a8c9e4862e','cbed8f50615130e5','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a910e2c012','0cc360dd28236b31','host','After a modkill','Lou (User) was modkilled.','/games/zfdveh9a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aa91912650','4a59ede742913421','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab3c7f5156','f64bc2e57db6a601','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ac9d662b4c','ca08033c36d55071','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad5a5f5625','5a533e7631e9633f','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae290b2b6a','e30853f28d6579e9','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af76ce710b','fa48da4f1cf4471f','phase','Pregame','Pregame has begun.','/games/dxa4fke5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0cccf3b94','4a59ede742913421','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b1641d4823','f64bc2e57db6a601','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b28c7b016c','ca08033c36d55071','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b3675f6875','fa48da4f1cf4471f','phase','At night, with bots','Pregame has begun.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4a85f461d','4a59ede742913421','phase','At night, with bots','Night 1 has begun.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5a6e89fe9','f64bc2e57db6a601','phase','At night, with bots','Night 1 has begun.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b60b3f4466','ca08033c36d55071','phase','At night, with bots','Night 1 has begun.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b7b95b0607','fa48da4f1cf4471f','phase','At night, with bots','Night 1 has begun.','/games/cpqsd728',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b8acc8a71d','4a59ede742913421','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b903efa48e','f64bc2e57db6a601','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000baeb9e80a8','ca08033c36d55071','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb77e0d80d','5a533e7631e9633f','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc5a4ffe2f','e30853f28d6579e9','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd0a54e561','fa48da4f1cf4471f','phase','Paused','Pregame has begun.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be15a43912','f64bc2e57db6a601','seat','Paused','Your seat has gone to Max.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf98ef286f','0cc360dd28236b31','role','Paused','You take over from Bob. Your role is ready.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0d3b55eae','4a59ede742913421','host','Paused','The host paused the game.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c1ecb9b60b','0cc360dd28236b31','host','Paused','The host paused the game.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2eecb7fa6','ca08033c36d55071','host','Paused','The host paused the game.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c38a6e8f2d','5a533e7631e9633f','host','Paused','The host paused the game.','/games/qktbrbsb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c41cff8493','e30853f28d6579e9','host','Paused','The host paused the game.','/games/qktbrbsb',1894007100.0,0);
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
INSERT INTO "posts" VALUES('qc8azake','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash c9504bbe0cc0aaeb30d7c2d52e8712ed9b0586e27b19787861eacf99331c1be7.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash c9504bbe0cc0aaeb30d7c2d52e8712ed9b0586e27b19787861eacf99331c1be7.</p>');
INSERT INTO "posts" VALUES('qc8azake','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('qc8azake','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('qc8azake','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('qc8azake','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('sq426mhs','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash c830065bd59db48476fc49e284a756ddd118e10c8c3db9731412583a10fadab1.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash c830065bd59db48476fc49e284a756ddd118e10c8c3db9731412583a10fadab1.</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Fay is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Fay is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',5,'Jo','move','Day 1',1894007100.0,'[b]Vote: Hal[/b]','<p><span class="vote">Vote: Hal</span></p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',6,'Jo','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',7,'Jo','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('sq426mhs','mafia',1,'Hal','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Ann was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Ann</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('sq426mhs','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',10,'Hal','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',11,'Jo','post','Day 2',1894007100.0,'I don''t trust @Hal.

**Vote: Hal**','<p>I don''t trust <span class="mention">@Hal</span>.</p>
<p><strong>Vote: Hal</strong></p>');
INSERT INTO "posts" VALUES('sq426mhs','thread',12,'Daystart','news','Day 2',1894007100.0,'Kit is away until 09 January, 09:05 UTC.','<p>Kit is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 315863fad40f5cce2bc4ad6feac561310a98953e5747d39a70fccee0229d841f.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 315863fad40f5cce2bc4ad6feac561310a98953e5747d39a70fccee0229d841f.</p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('u59tkwar','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('u59tkwar','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Dee (4): Ann, Bob, Cy, Eve
- Cy (1): Dee

Dee is banned with 4 of 5 possible votes.

Dee was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Cy and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Dee</strong> (4): Ann, Bob, Cy, Eve</li><li><strong>Cy</strong> (1): Dee</li></ul>
<p>Dee is banned with 4 of 5 possible votes.</p>
<p><strong>Dee</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Cy and Eve.</p>');
INSERT INTO "posts" VALUES('zfdveh9a','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash bbee7738382e14598ae177fff2daab01fbb919d347bc63fd38689b2ccba35519.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash bbee7738382e14598ae177fff2daab01fbb919d347bc63fd38689b2ccba35519.</p>');
INSERT INTO "posts" VALUES('zfdveh9a','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('zfdveh9a','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('zfdveh9a','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('zfdveh9a','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Lou[/b]','<p><span class="vote">Vote: Lou</span></p>');
INSERT INTO "posts" VALUES('zfdveh9a','thread',6,'Daystart','news','Day 1',1894007100.0,'Lou was modkilled. They were a User.','<p><strong>Lou</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('bpybd8p6','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash fbbac52204b8f385c923c7a87a1bca6b26b00bed98397285b0fd9e3f751612ef.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash fbbac52204b8f385c923c7a87a1bca6b26b00bed98397285b0fd9e3f751612ef.</p>');
INSERT INTO "posts" VALUES('dxa4fke5','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 11ff61a202b74c4da1934fdab28911edb2925a4875bf9d6e11dd5b1b2acd0df8.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 11ff61a202b74c4da1934fdab28911edb2925a4875bf9d6e11dd5b1b2acd0df8.</p>');
INSERT INTO "posts" VALUES('dxa4fke5','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('cpqsd728','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash ace20d0077c051df687b92a2fa9a9a9e80f6ed36f637bfed614b68bce1c80016.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash ace20d0077c051df687b92a2fa9a9a9e80f6ed36f637bfed614b68bce1c80016.</p>');
INSERT INTO "posts" VALUES('cpqsd728','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('cpqsd728','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('qktbrbsb','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 54b5ba9cdd168f066ba7ed368bd45fb05e117823d8a82b7b8fbb8a61d39d18a1.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 54b5ba9cdd168f066ba7ed368bd45fb05e117823d8a82b7b8fbb8a61d39d18a1.</p>');
INSERT INTO "posts" VALUES('qktbrbsb','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('qktbrbsb','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('qktbrbsb','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('595819b904341770','first','9fd3d1e1cc8b58e8e09fceca1c4b391231dfa92a9455a3b8a4c964cc3a83318f','{"number": 11, "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('qc8azake','name = "mountainous"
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
INSERT INTO "setups" VALUES('sq426mhs','name = "c9pp"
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
INSERT INTO "setups" VALUES('u59tkwar','name = "cb"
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
INSERT INTO "setups" VALUES('zfdveh9a','name = "cb"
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
INSERT INTO "setups" VALUES('bpybd8p6','name = "cb"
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
INSERT INTO "setups" VALUES('dxa4fke5','name = "cb"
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
INSERT INTO "setups" VALUES('cpqsd728','name = "cb"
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
INSERT INTO "setups" VALUES('qktbrbsb','name = "cb"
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
INSERT INTO "tokens" VALUES('67f725a5568d90d43f57235db364f7f498740c94d4b8fa55e06ee15ae020b967','fa48da4f1cf4471f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('7190f4dff8502fc99db3ed59a93b5cd9ee1a265d6111846b0c27fba1ab0f7507','4a59ede742913421','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6b4596dbdb03065615e40869fa488be1b78884180691f7fb8ac7818a9c52c774','f64bc2e57db6a601','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('b2bac2feda2a4fc1df2802a2733de07546d69a72801a5ac5ef4eda86a6f00aa8','ca08033c36d55071','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('a138b949c88639df492f3eeae8187edde92a423bc061a5c49cfe55435757c42a','5a533e7631e9633f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('df267e4924f7ed640e198ed4c49ad9f423a97f21f974cfbf060f5dacf4223b47','e30853f28d6579e9','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('91018fa0bc93fe2b7a6e93183c731eb1071ab66fd2e17474ae177d18b534ad8f','f5449146bb8e8845','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('be2dd75817ef586512c187c76cf9e24464ae01c7068deb0ac7be7f235835aabe','230fe938f9114712','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('2b35e4b4d9f832a929e9c7156acbed061edfe8a4c19361e35ae8d8422fcf730c','2d76a5daf9161795','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('e421ebcb366c7050655ff03f403f5430dc2fd68513cb0f91f3bee57d8086736b','15ceec0b970f3da7','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('260fe852b1a9df7512cf5b0b14da441dfeddfbcc585582008b160c5174698959','595819b904341770','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('e7260b7d89baf96e604e1aee093eb44a0cf5c2cce7b8121a41d74a9ec706827b','81cac98f83d0dbf0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('efaa8a87dce77be09e72a1d25e8a17c9cca9d40bedb21feb99f19d8e56d89c07','cbed8f50615130e5','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('81080ee53109a3c79311ea932062e403d92fedb1ea57b0d51223d3df4272f934','0cc360dd28236b31','api','',1894007100.0,1901783100.0);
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
COMMIT;
