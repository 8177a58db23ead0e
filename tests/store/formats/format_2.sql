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
INSERT INTO "accounts" VALUES('17be54f34feb0904','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$+F2mhStFvWY9HXpZJFk+4A$LjeU8AYFlxedVKXvhltEoGtm4gQmL2Kvl9pqPIhkxOA',NULL,0,1,'fUtyeVZxE8UmMyaT7E6eIAJS',0,1894006800.0);
INSERT INTO "accounts" VALUES('0f5315deb0b5fcfb','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$goxkl4+2fOzl40TXjtjRYg$S4ocbDXPzhBD1ZNBJXGdKhLaYlIi5AGO2SZBAGSxQiY',NULL,0,1,'luA88cfoT4v5fBTk7rH_dcZq',0,1894006800.0);
INSERT INTO "accounts" VALUES('e9bf1f28cf3ca047','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$jJ5Bmrq6yZROC7sAf6mWAw$zi3fa1tulWCE9rFNvU9b+bY2MrFJL5VbKnK+SO14awI',NULL,0,1,'0Qjq7C2YKaapRPyHCbYf1X-1',0,1894006800.0);
INSERT INTO "accounts" VALUES('44837476952366fa','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$+FvW5IqKgQWGWTJdSx6x3g$33HXDJJo+xZpmaGWQATy70H+edGa+AfXpRm5wXvxUO0',NULL,0,1,'5VwX02U-jXswBV2Pq7rXHXaX',0,1894006800.0);
INSERT INTO "accounts" VALUES('b4fcaf2add633276','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$CbUXd2ha9bZKl+lxmq7dWA$kVDVxKoiB7l5GwsIe1iqB77m4OlnJQLyQ378feQqplg',NULL,0,1,'1a6D_E80Kdd_L_Skeb1Ln19T',0,1894006800.0);
INSERT INTO "accounts" VALUES('742dd7599db4ae6d','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$HZPOKvj06IjDFqU7Sz7Muw$rFNXXLchPGDyk8zpfKVR+p8l6muzY7T0XCtO8+1nH0E',NULL,0,1,'pOMWu2DKvb4zWqqATmYqWcbh',0,1894006800.0);
INSERT INTO "accounts" VALUES('2609294a04b49fe9','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$da6rfcE1rlkLwHBQJ/mDPQ$LPAvdjyk7Nr/ynUaKEUQrlZKw8GRqGYJYW6vBF0Pfbs',NULL,0,1,'KSmqEPpkKAze3eJdlxPFTaSh',0,1894007100.0);
INSERT INTO "accounts" VALUES('18d75fe96b8b1e08','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$fRsMtHX9wgckGw8cVCDBRQ$Q53UJgd8aL+DWq2oXQRUa6nB1d5tEHxNyyfWd2OioQk',NULL,0,1,'ai_Jip6ns3vqkuD-GCWf__30',0,1894007100.0);
INSERT INTO "accounts" VALUES('048fafbc54697c96','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$5bc2eRQy7n6q6oCNizNRYg$UGUKhMI8hVMuwibyR7jauo0+FQ0mvFw7Foa3b/ZQECk',NULL,0,1,'Wrh94FYSVDi7CDxV59Hy0ze0',0,1894007100.0);
INSERT INTO "accounts" VALUES('00abccfa01d23319','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$QMXDFnKSQLUfvVF99SbLuA$jLUfJvh5a056a0bOU46L4GXQ0pVPNLvmLYxCO2BxhS4',NULL,0,1,'-gsAbBhPZbMxyxDpPVVpo9Ei',0,1894007100.0);
INSERT INTO "accounts" VALUES('dce936febc3c8151','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$bJoGdg4un1NKjHd4sLykFA$UOLNwaPAwM0FYvhftd2pPwXrdHhESvS1pwuuPIjBiAw',NULL,0,1,'qcfM4DE1NYFqtUX7jfNSlMaM',0,1894007100.0);
INSERT INTO "accounts" VALUES('8f832516c0e56979','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$+EQsi94tUEg1GttqZ65eYg$91V42bAbFvoX6D5u4XgRetBy6Szr4bNbO1v+/XiSPt8',NULL,0,1,'f5TzjMhVQNuuJSbWDiKExyCU',0,1894007100.0);
INSERT INTO "accounts" VALUES('faa3fc70e3bbbab0','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$hKQzIun5rDdwZa6sPQ0s7w$XINB9k2vQYB1t/5IGkvvf/AuCqENKMbecEpfsUdfESM',NULL,0,1,'-ku433OWOZ9udjgbI3QWvkNt',0,1894007100.0);
INSERT INTO "accounts" VALUES('c8768294182ac056','Max','max','$argon2id$v=19$m=19456,t=2,p=1$wUypDRwIsx4TgPJC9YqyFg$wBJcjnmX+Li7UaxJeiXcMEtgmimS+0SHFcd2nzVJvBk',NULL,0,1,'ucPT_A8bp_FhjX8xpcLCZJjF',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('vsm5v6nh','00abccfa01d23319','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('qv7gfnb2',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"967d1689240f5caee8386233ea0e3a9b"}');
INSERT INTO "events" VALUES('qv7gfnb2',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('qv7gfnb2',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('qv7gfnb2',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('qv7gfnb2',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('qv7gfnb2',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('qv7gfnb2',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('qv7gfnb2',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('qv7gfnb2',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('qv7gfnb2',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('qv7gfnb2',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('qv7gfnb2',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('qv7gfnb2',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('qv7gfnb2',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('qv7gfnb2',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('qv7gfnb2',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('qv7gfnb2',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('qv7gfnb2',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('qv7gfnb2',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('qv7gfnb2',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('vsm5v6nh',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Mafia Goon","Serial Killer","Mafia Roleblocker","Innocent Child","1-Shot Vigilante","Vanilla Townie","Mafia Goon","Vanilla Townie","1-Shot Cop","Vanilla Townie","Vanilla Townie","Doctor","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"4b889666950a0a7680df9e105617d22f"}');
INSERT INTO "events" VALUES('vsm5v6nh',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('vsm5v6nh',2,3,'Chose','{"seat":1,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('vsm5v6nh',3,3,'Readied','{"seat":8,"ready":true}');
INSERT INTO "events" VALUES('vsm5v6nh',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('vsm5v6nh',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('vsm5v6nh',6,4,'Announced','{"seat":3,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('vsm5v6nh',7,5,'Voted','{"seat":8,"target":0}');
INSERT INTO "events" VALUES('vsm5v6nh',8,6,'Unvoted','{"seat":8}');
INSERT INTO "events" VALUES('vsm5v6nh',9,7,'Claimed','{"step":1,"seat":8,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('vsm5v6nh',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('vsm5v6nh',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('vsm5v6nh',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('vsm5v6nh',13,8,'Ordered','{"seat":11,"verb":"protect","team":[],"target":8}');
INSERT INTO "events" VALUES('vsm5v6nh',14,8,'Ordered','{"seat":0,"verb":"kill","team":[0,2,6],"target":5}');
INSERT INTO "events" VALUES('vsm5v6nh',15,8,'Withdrew','{"seat":0,"verb":"kill","team":[0,2,6],"replaced":false}');
INSERT INTO "events" VALUES('vsm5v6nh',16,8,'Passed','{"seat":0}');
INSERT INTO "events" VALUES('vsm5v6nh',17,8,'Ordered','{"seat":0,"verb":"kill","team":[0,2,6],"target":1}');
INSERT INTO "events" VALUES('vsm5v6nh',18,8,'Ordered','{"seat":1,"verb":"kill","team":[],"target":5}');
INSERT INTO "events" VALUES('vsm5v6nh',19,8,'Ordered','{"seat":8,"verb":"investigate","team":[],"target":0}');
INSERT INTO "events" VALUES('vsm5v6nh',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('vsm5v6nh',21,9,'VestBroke','{"seat":1}');
INSERT INTO "events" VALUES('vsm5v6nh',22,9,'Acted','{"step":2,"seat":0,"verb":"kill","target":1,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('vsm5v6nh',23,9,'Acted','{"step":2,"seat":1,"verb":"kill","target":5,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('vsm5v6nh',24,9,'Acted','{"step":2,"seat":8,"verb":"investigate","target":0,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('vsm5v6nh',25,9,'Acted','{"step":2,"seat":11,"verb":"protect","target":8,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('vsm5v6nh',26,9,'Died','{"step":2,"seat":5,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('vsm5v6nh',27,9,'Learned','{"seat":8,"step":2,"verb":"investigate","effect":"investigate","target":0,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('vsm5v6nh',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('vsm5v6nh',29,11,'Voted','{"seat":8,"target":0}');
INSERT INTO "events" VALUES('8hb8g2he',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","Norton","User","Mod","User"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"c3baa45d15788d46df2bb69961342115"}');
INSERT INTO "events" VALUES('8hb8g2he',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('8hb8g2he',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('8hb8g2he',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('8hb8g2he',4,3,'Ordered','{"seat":0,"verb":"hack","team":[0],"target":3}');
INSERT INTO "events" VALUES('8hb8g2he',5,3,'Ordered','{"seat":1,"verb":"save","team":[],"target":3}');
INSERT INTO "events" VALUES('8hb8g2he',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('8hb8g2he',7,4,'Acted','{"step":1,"seat":0,"verb":"hack","target":3,"outcome":"protected","by":[1],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('8hb8g2he',8,4,'Acted','{"step":1,"seat":1,"verb":"save","target":3,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('8hb8g2he',9,4,'Saved','{"step":1,"seat":3}');
INSERT INTO "events" VALUES('8hb8g2he',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('8hb8g2he',11,5,'Voted','{"seat":0,"target":3}');
INSERT INTO "events" VALUES('8hb8g2he',12,6,'Voted','{"seat":1,"target":0}');
INSERT INTO "events" VALUES('8hb8g2he',13,7,'Voted','{"seat":2,"target":0}');
INSERT INTO "events" VALUES('8hb8g2he',14,8,'Voted','{"seat":3,"target":0}');
INSERT INTO "events" VALUES('8hb8g2he',15,9,'Voted','{"seat":4,"target":0}');
INSERT INTO "events" VALUES('8hb8g2he',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('8hb8g2he',17,10,'DayEnded','{"step":2,"votes":[[0,3],[1,0],[2,0],[3,0],[4,0]],"living":[0,1,2,3,4],"needed":3,"choice":0,"how":"host"}');
INSERT INTO "events" VALUES('8hb8g2he',18,10,'Died','{"step":2,"seat":0,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('8hb8g2he',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[1,2,3,4],"sharers":[1,2,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('a5xs2vy9',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","User","User","Hacker","User","User","User","User","Norton","Hacker","Mod","User","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"9236a8a36774966d2bc8cc886eff2335"}');
INSERT INTO "events" VALUES('a5xs2vy9',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('a5xs2vy9',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('a5xs2vy9',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('a5xs2vy9',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('a5xs2vy9',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('a5xs2vy9',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('a5xs2vy9',7,5,'Voted','{"seat":12,"target":11}');
INSERT INTO "events" VALUES('a5xs2vy9',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('a5xs2vy9',9,6,'Died','{"step":2,"seat":11,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('wpyh4jh9',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Mod","User","Hacker","Norton","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"db09f074210f22134ff50fe2d3c1d379"}');
INSERT INTO "events" VALUES('wpyh4jh9',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('b2k2c34c',0,2,'Dealt','{"names":["Ann","Bob","Cy","Sandpiper","Magpie","Rook","Bluebird","Parrot","Tanager"],"roles":["User","Norton","Mod","Hacker","Hacker","User","User","User","User"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"d9397fba9a9ecbdfdeaf90e7bd3d1fd3"}');
INSERT INTO "events" VALUES('b2k2c34c',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('b2k2c34c',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('b2k2c34c',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('xtpw9a5a',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","User","Hacker","Mod","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"2124d7662336023193c4c8b65d5afe60"}');
INSERT INTO "events" VALUES('xtpw9a5a',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('xtpw9a5a',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('xtpw9a5a',3,4,'HostActed','{"act":"pause","text":""}');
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
INSERT INTO "games" VALUES('qv7gfnb2',10,'Near a draw','Mountainous',0,NULL,'967d1689240f5caee8386233ea0e3a9b','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('vsm5v6nh',37,'By day','C9++',1300,13,'4b889666950a0a7680df9e105617d22f','17be54f34feb0904','Hope',NULL,NULL,'17be54f34feb0904',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[11, "protect", 8]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('8hb8g2he',17,'Over','CB Mafia',500,NULL,'c3baa45d15788d46df2bb69961342115','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('a5xs2vy9',19,'After a modkill','CB Mafia',0,NULL,'9236a8a36774966d2bc8cc886eff2335','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["17be54f34feb0904"]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sp4czv73',3,'Sign-ups','CB Mafia',0,NULL,'b0bba8e1b24859575338bfaec042a9a3','17be54f34feb0904','Hope',NULL,NULL,NULL,'pJkql3TBTUAjzAYA',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('wpyh4jh9',7,'Pregame','CB Mafia',0,NULL,'db09f074210f22134ff50fe2d3c1d379','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('b2k2c34c',6,'At night, with bots','CB Mafia',0,NULL,'d9397fba9a9ecbdfdeaf90e7bd3d1fd3','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('xtpw9a5a',10,'Paused','CB Mafia',0,NULL,'2124d7662336023193c4c8b65d5afe60','17be54f34feb0904','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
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
INSERT INTO "members" VALUES('qv7gfnb2',1,'0f5315deb0b5fcfb','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qv7gfnb2',2,'e9bf1f28cf3ca047','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qv7gfnb2',3,'44837476952366fa','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qv7gfnb2',4,'b4fcaf2add633276','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qv7gfnb2',5,'742dd7599db4ae6d','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',2,'e9bf1f28cf3ca047','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',4,'b4fcaf2add633276','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',5,'742dd7599db4ae6d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',6,'2609294a04b49fe9','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',7,'18d75fe96b8b1e08','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',8,'048fafbc54697c96','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',9,'00abccfa01d23319','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',10,'dce936febc3c8151','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',11,'8f832516c0e56979','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',12,'faa3fc70e3bbbab0','Lou','player',11,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vsm5v6nh',13,'c8768294182ac056','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8hb8g2he',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8hb8g2he',2,'e9bf1f28cf3ca047','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8hb8g2he',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8hb8g2he',4,'b4fcaf2add633276','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('8hb8g2he',5,'742dd7599db4ae6d','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',2,'e9bf1f28cf3ca047','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',4,'b4fcaf2add633276','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',5,'742dd7599db4ae6d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',6,'2609294a04b49fe9','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',7,'18d75fe96b8b1e08','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',8,'048fafbc54697c96','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',9,'00abccfa01d23319','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',10,'dce936febc3c8151','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',11,'8f832516c0e56979','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',12,'faa3fc70e3bbbab0','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('a5xs2vy9',13,'c8768294182ac056','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('sp4czv73',1,'0f5315deb0b5fcfb','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('sp4czv73',2,'e9bf1f28cf3ca047','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wpyh4jh9',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wpyh4jh9',2,'e9bf1f28cf3ca047','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wpyh4jh9',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wpyh4jh9',4,'b4fcaf2add633276','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wpyh4jh9',5,'742dd7599db4ae6d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',2,'e9bf1f28cf3ca047','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',4,NULL,'Sandpiper','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',5,NULL,'Magpie','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',6,NULL,'Rook','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',7,NULL,'Bluebird','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',8,NULL,'Parrot','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b2k2c34c',9,NULL,'Tanager','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',1,'0f5315deb0b5fcfb','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',2,'e9bf1f28cf3ca047','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',3,'44837476952366fa','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',4,'b4fcaf2add633276','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',5,'742dd7599db4ae6d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('xtpw9a5a',6,'c8768294182ac056','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('vsm5v6nh','00abccfa01d23319','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000e1c335f1','0f5315deb0b5fcfb','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001b7e0787a','e9bf1f28cf3ca047','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002987f593a','44837476952366fa','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000030c077d5d','b4fcaf2add633276','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004a287fd0d','742dd7599db4ae6d','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000569891866','17be54f34feb0904','phase','Near a draw','Pregame has begun.','/games/qv7gfnb2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000670fa079d','0f5315deb0b5fcfb','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000764a4f887','e9bf1f28cf3ca047','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000080042021e','44837476952366fa','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009cd17f8da','b4fcaf2add633276','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a88c5a16d','742dd7599db4ae6d','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000be3d06ce4','17be54f34feb0904','phase','Near a draw','Day 1 has begun.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c43152c03','0f5315deb0b5fcfb','strike','Near a draw','You have a strike for not confirming your role.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d9e0d114f','e9bf1f28cf3ca047','strike','Near a draw','You have a strike for not confirming your role.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000eb0b5af2c','44837476952366fa','strike','Near a draw','You have a strike for not confirming your role.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fcba0b238','b4fcaf2add633276','strike','Near a draw','You have a strike for not confirming your role.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000001089b17d7b','742dd7599db4ae6d','strike','Near a draw','You have a strike for not confirming your role.','/games/qv7gfnb2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000011d19f4106','0f5315deb0b5fcfb','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001250c105b0','e9bf1f28cf3ca047','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001344cca438','44837476952366fa','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000141f8b2f47','b4fcaf2add633276','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000015a5583a26','742dd7599db4ae6d','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000016aa221cee','17be54f34feb0904','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000171167be3d','0f5315deb0b5fcfb','strike','Near a draw','You have a strike for not voting.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018b2822706','e9bf1f28cf3ca047','strike','Near a draw','You have a strike for not voting.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019bf45800f','44837476952366fa','strike','Near a draw','You have a strike for not voting.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001aaf8993b1','b4fcaf2add633276','strike','Near a draw','You have a strike for not voting.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001b4f49143a','742dd7599db4ae6d','strike','Near a draw','You have a strike for not voting.','/games/qv7gfnb2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c4574535b','0f5315deb0b5fcfb','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ddea8ea5d','e9bf1f28cf3ca047','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e96bee652','44837476952366fa','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fbca6edb7','b4fcaf2add633276','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000200719f046','742dd7599db4ae6d','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021943db9e4','17be54f34feb0904','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qv7gfnb2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002214a970e0','0f5315deb0b5fcfb','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000234558b806','e9bf1f28cf3ca047','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000243c26a29c','44837476952366fa','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025dd44da2f','b4fcaf2add633276','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000263cde0fab','742dd7599db4ae6d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027df4fbc4a','2609294a04b49fe9','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000028ff68ad63','18d75fe96b8b1e08','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002954d8cd15','048fafbc54697c96','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002aa56d7f05','00abccfa01d23319','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b84a111bf','dce936febc3c8151','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c8bf65812','8f832516c0e56979','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002df088e3b7','faa3fc70e3bbbab0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002e5dabb24b','c8768294182ac056','role','By day','Your role is ready. Read it, and confirm that you have.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f276d9148','17be54f34feb0904','phase','By day','Pregame has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030c784c715','0f5315deb0b5fcfb','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000031cb0fcad9','e9bf1f28cf3ca047','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003292a6e4af','44837476952366fa','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000033a5f85a49','b4fcaf2add633276','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000347cee8140','742dd7599db4ae6d','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000353de742f8','2609294a04b49fe9','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000360f583b75','18d75fe96b8b1e08','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003755b3ccc3','048fafbc54697c96','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038a252dc0e','00abccfa01d23319','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039667229e5','dce936febc3c8151','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003abceb1b05','8f832516c0e56979','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b5073b6c9','faa3fc70e3bbbab0','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cc0957dcb','c8768294182ac056','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d4a96943f','17be54f34feb0904','phase','By day','Day 1 has begun; Dee is confirmed as an Innocent Child.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e38592a8a','0f5315deb0b5fcfb','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003fc4c1fd38','e9bf1f28cf3ca047','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000403e6c6fcb','44837476952366fa','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004155fe0427','b4fcaf2add633276','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042975461af','742dd7599db4ae6d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004374f2a2db','2609294a04b49fe9','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044f38caffa','18d75fe96b8b1e08','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045591cd239','048fafbc54697c96','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046cd6dffd6','00abccfa01d23319','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000477edb5cf2','dce936febc3c8151','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004831516061','8f832516c0e56979','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000494b09b620','faa3fc70e3bbbab0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a191fd23f','c8768294182ac056','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b5cc3cba8','17be54f34feb0904','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004c13037114','0f5315deb0b5fcfb','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d0860f01d','e9bf1f28cf3ca047','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ebe427e5d','44837476952366fa','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004fa09570ce','b4fcaf2add633276','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005042b6ba27','742dd7599db4ae6d','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051e958dafa','2609294a04b49fe9','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000521af8029d','18d75fe96b8b1e08','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053001191e5','048fafbc54697c96','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000544073218c','00abccfa01d23319','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055e95002cb','dce936febc3c8151','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005653951397','8f832516c0e56979','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000057ab5268d5','faa3fc70e3bbbab0','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058b2f1cc69','c8768294182ac056','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059fa8d1188','17be54f34feb0904','phase','By day','Fay (Vanilla Townie) was killed; Day 2 has begun.','/games/vsm5v6nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005af5427a8c','0f5315deb0b5fcfb','mention','By day','Ivy mentioned you.','/games/vsm5v6nh/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b880c08e3','0f5315deb0b5fcfb','role','Over','Your role is ready. Read it, and confirm that you have.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005cff80f76a','e9bf1f28cf3ca047','role','Over','Your role is ready. Read it, and confirm that you have.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d09fd1c91','44837476952366fa','role','Over','Your role is ready. Read it, and confirm that you have.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ea20df98a','b4fcaf2add633276','role','Over','Your role is ready. Read it, and confirm that you have.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005fae4f505d','742dd7599db4ae6d','role','Over','Your role is ready. Read it, and confirm that you have.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006028a0f584','17be54f34feb0904','phase','Over','Pregame has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006149c4bf7a','0f5315deb0b5fcfb','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000626cdb0659','e9bf1f28cf3ca047','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063b15bafd6','44837476952366fa','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000064dfe35cc3','b4fcaf2add633276','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000065a5bca1ed','742dd7599db4ae6d','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066891b8048','17be54f34feb0904','phase','Over','Night 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000678418ec3a','0f5315deb0b5fcfb','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000689d3e43e6','e9bf1f28cf3ca047','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006963767f8f','44837476952366fa','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ac1bbac54','b4fcaf2add633276','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006bc750d148','742dd7599db4ae6d','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006cd4b7ffae','17be54f34feb0904','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006dbdd85a28','0f5315deb0b5fcfb','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ec71b266b','e9bf1f28cf3ca047','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f13c6fa54','44837476952366fa','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007088aaec76','b4fcaf2add633276','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071a02769b4','742dd7599db4ae6d','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000728f6c7f7f','17be54f34feb0904','phase','Over','Ann (Hacker) was banned; the Users win.','/games/8hb8g2he',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000073eaad955b','0f5315deb0b5fcfb','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007474f84de6','e9bf1f28cf3ca047','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075282b4672','44837476952366fa','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007614b5c32a','b4fcaf2add633276','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077f8e3ce95','742dd7599db4ae6d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007820e87c14','2609294a04b49fe9','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000791f1a5d10','18d75fe96b8b1e08','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a2f0e3e8f','048fafbc54697c96','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b286dd5a1','00abccfa01d23319','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c331441c3','dce936febc3c8151','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d853e849e','8f832516c0e56979','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007efbad794a','faa3fc70e3bbbab0','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f019ee407','c8768294182ac056','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008053d14f8a','17be54f34feb0904','phase','After a modkill','Pregame has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008168f8d6cb','0f5315deb0b5fcfb','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000827c8210f1','e9bf1f28cf3ca047','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083abffed5b','44837476952366fa','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084963772b2','b4fcaf2add633276','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000853e50c0cd','742dd7599db4ae6d','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086ab0a3c7c','2609294a04b49fe9','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087837bb77f','18d75fe96b8b1e08','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000883095cbd0','048fafbc54697c96','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000899ee21632','00abccfa01d23319','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a4de0fe0d','dce936febc3c8151','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008bf0e20f4e','8f832516c0e56979','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c0d5d482f','faa3fc70e3bbbab0','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008de5ee40f4','c8768294182ac056','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e712a2440','17be54f34feb0904','phase','After a modkill','Night 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f6e9f35f5','0f5315deb0b5fcfb','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000090916f4185','e9bf1f28cf3ca047','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091d3d99c00','44837476952366fa','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092a6df01af','b4fcaf2add633276','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093635b457b','742dd7599db4ae6d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000094cb01d779','2609294a04b49fe9','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095985aaed9','18d75fe96b8b1e08','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009630328ce5','048fafbc54697c96','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000978d28e2bd','00abccfa01d23319','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000098f4482ac5','dce936febc3c8151','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000992d449766','8f832516c0e56979','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a5c57a598','faa3fc70e3bbbab0','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b0910202f','c8768294182ac056','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ce5301a6b','17be54f34feb0904','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d439447ab','0f5315deb0b5fcfb','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009e39e7b65d','e9bf1f28cf3ca047','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f7329191b','44837476952366fa','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a0b49a92f5','b4fcaf2add633276','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a13222eb2c','742dd7599db4ae6d','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a2c42c5533','2609294a04b49fe9','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a34eb1db5a','18d75fe96b8b1e08','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a491edd680','048fafbc54697c96','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a5151e5932','00abccfa01d23319','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a6337165ea','dce936febc3c8151','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a7c67e443e','8f832516c0e56979','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a802002ad2','faa3fc70e3bbbab0','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a96c91c35f','c8768294182ac056','host','After a modkill','Lou (User) was modkilled.','/games/a5xs2vy9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aa25db752f','0f5315deb0b5fcfb','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000abb655cb7b','e9bf1f28cf3ca047','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000acf1de1a44','44837476952366fa','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad792cb917','b4fcaf2add633276','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aece427e59','742dd7599db4ae6d','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af3443a778','17be54f34feb0904','phase','Pregame','Pregame has begun.','/games/wpyh4jh9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b00b3af6d5','0f5315deb0b5fcfb','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b12a8cdd31','e9bf1f28cf3ca047','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b2603e59b6','44837476952366fa','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b3176fbf4b','17be54f34feb0904','phase','At night, with bots','Pregame has begun.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4eb98a76c','0f5315deb0b5fcfb','phase','At night, with bots','Night 1 has begun.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5e8695c3b','e9bf1f28cf3ca047','phase','At night, with bots','Night 1 has begun.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b687bf7248','44837476952366fa','phase','At night, with bots','Night 1 has begun.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b7624aad01','17be54f34feb0904','phase','At night, with bots','Night 1 has begun.','/games/b2k2c34c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b8ba50552b','0f5315deb0b5fcfb','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b93d967d2f','e9bf1f28cf3ca047','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bac98a4bf9','44837476952366fa','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bba6b66a62','b4fcaf2add633276','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc88c34b26','742dd7599db4ae6d','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd6698ceaf','17be54f34feb0904','phase','Paused','Pregame has begun.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be4812c851','e9bf1f28cf3ca047','seat','Paused','Your seat has gone to Max.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bfb1db4af5','c8768294182ac056','role','Paused','You take over from Bob. Your role is ready.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c093aa42f3','0f5315deb0b5fcfb','host','Paused','The host paused the game.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c17ee237e8','c8768294182ac056','host','Paused','The host paused the game.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2e17fbf7c','44837476952366fa','host','Paused','The host paused the game.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c325f8bf39','b4fcaf2add633276','host','Paused','The host paused the game.','/games/xtpw9a5a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c4378433c1','742dd7599db4ae6d','host','Paused','The host paused the game.','/games/xtpw9a5a',1894007100.0,0);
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
INSERT INTO "plans" VALUES('qv7gfnb2','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('vsm5v6nh','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('8hb8g2he','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('a5xs2vy9','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('sp4czv73','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('wpyh4jh9','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('b2k2c34c','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('xtpw9a5a','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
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
INSERT INTO "posts" VALUES('qv7gfnb2','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 86d7c5fb1a95ba238871318ef0282c84baeb47bfeddc3f3db0690ad45f6e335b.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 86d7c5fb1a95ba238871318ef0282c84baeb47bfeddc3f3db0690ad45f6e335b.</p>');
INSERT INTO "posts" VALUES('qv7gfnb2','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('qv7gfnb2','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('qv7gfnb2','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('qv7gfnb2','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('vsm5v6nh','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash eea75998287c8ef0f54264b57ed5d85d9f84ed130968bed06e7bdda7dcb82813.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash eea75998287c8ef0f54264b57ed5d85d9f84ed130968bed06e7bdda7dcb82813.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Dee is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Dee is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',5,'Ivy','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',6,'Ivy','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',7,'Ivy','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('vsm5v6nh','mafia',1,'Ann','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Fay was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Fay</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','graveyard',1,'Fay','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',10,'Ann','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',11,'Ivy','post','Day 2',1894007100.0,'I don''t trust @Ann.

**Vote: Ann**','<p>I don''t trust <span class="mention">@Ann</span>.</p>
<p><strong>Vote: Ann</strong></p>');
INSERT INTO "posts" VALUES('vsm5v6nh','thread',12,'Daystart','news','Day 2',1894007100.0,'Lou is away until 09 January, 09:05 UTC.','<p>Lou is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 482cdf8fc14326f2108d7f60ce22e562cb97347cd85648627d060fcdc701906c.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 482cdf8fc14326f2108d7f60ce22e562cb97347cd85648627d060fcdc701906c.</p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Dee was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Dee was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('8hb8g2he','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Ann (4): Bob, Cy, Dee, Eve
- Dee (1): Ann

Ann is banned with 4 of 5 possible votes.

Ann was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Bob, Cy, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Ann</strong> (4): Bob, Cy, Dee, Eve</li><li><strong>Dee</strong> (1): Ann</li></ul>
<p>Ann is banned with 4 of 5 possible votes.</p>
<p><strong>Ann</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Bob, Cy, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('a5xs2vy9','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash d72e3bbe79d1ca8ad8c4c0bfbb78f475e4d5d3bebe5cc11f789a077a36e9e1a6.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash d72e3bbe79d1ca8ad8c4c0bfbb78f475e4d5d3bebe5cc11f789a077a36e9e1a6.</p>');
INSERT INTO "posts" VALUES('a5xs2vy9','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('a5xs2vy9','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('a5xs2vy9','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('a5xs2vy9','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Lou[/b]','<p><span class="vote">Vote: Lou</span></p>');
INSERT INTO "posts" VALUES('a5xs2vy9','thread',6,'Daystart','news','Day 1',1894007100.0,'Lou was modkilled. They were a User.','<p><strong>Lou</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('sp4czv73','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 0d58f8274f5e7e8033ff20e245d1c3e038309d328dcd56a44c27d75ac32f51d6.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0d58f8274f5e7e8033ff20e245d1c3e038309d328dcd56a44c27d75ac32f51d6.</p>');
INSERT INTO "posts" VALUES('wpyh4jh9','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 0f9f2244c326d0af18b8682d58b553e20349ed4d1fb63c86aca779cc010b4571.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0f9f2244c326d0af18b8682d58b553e20349ed4d1fb63c86aca779cc010b4571.</p>');
INSERT INTO "posts" VALUES('wpyh4jh9','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('b2k2c34c','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 352d70e0f04547bed02c52b3656dbde6bf668ecb989e2071cc7971e88e065d09.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 352d70e0f04547bed02c52b3656dbde6bf668ecb989e2071cc7971e88e065d09.</p>');
INSERT INTO "posts" VALUES('b2k2c34c','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('b2k2c34c','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('xtpw9a5a','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 67946af985a40f7773fa6afeb02382a7047e398810b69cafa045883c5a880000.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 67946af985a40f7773fa6afeb02382a7047e398810b69cafa045883c5a880000.</p>');
INSERT INTO "posts" VALUES('xtpw9a5a','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('xtpw9a5a','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('xtpw9a5a','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('00abccfa01d23319','first','dedf2234fabd5d4e559c49cd5ef15e7996d5b443d2b88f397542915e154631ef','{"number": 11, "receipt": "Your vote is for Ann.", "phase": "Day 2"}',1894007100.0);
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
INSERT INTO "setups" VALUES('qv7gfnb2','name = "mountainous"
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
INSERT INTO "setups" VALUES('vsm5v6nh','name = "c9pp"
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
INSERT INTO "setups" VALUES('8hb8g2he','name = "cb"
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
INSERT INTO "setups" VALUES('a5xs2vy9','name = "cb"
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
INSERT INTO "setups" VALUES('sp4czv73','name = "cb"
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
INSERT INTO "setups" VALUES('wpyh4jh9','name = "cb"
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
INSERT INTO "setups" VALUES('b2k2c34c','name = "cb"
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
INSERT INTO "setups" VALUES('xtpw9a5a','name = "cb"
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
INSERT INTO "tokens" VALUES('cefe3be586feec3dff545147e1305300ca544971deda47e7c29fc99f2f019706','17be54f34feb0904','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('0c53da459a2ae6df401f2097a6ff4c8b2509864ad61d712bddd1a7ceb67c565c','0f5315deb0b5fcfb','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('d1519693b757d36a1d6fd26ddd2f2453c6b465407cef079dbed37fa7b753a199','e9bf1f28cf3ca047','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('20ba778c931e1e8437d8856e5ab1fd8f203202f3c6bb3e9df05c4490b9931330','44837476952366fa','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('20f4741088a7812b2caa8ce882ce6f2f645fb7a5e52f5335d21c8514d52bb242','b4fcaf2add633276','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('8be9fe45d173627d4f4daaa60463fe17455e3a2362bcc15cc72e8b76978995cd','742dd7599db4ae6d','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('4c6d02496dcc390e205712071edba97a29ef31ab0ea1fa7d7e08ae4c261862b8','2609294a04b49fe9','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('6f67450acd414ac07f7e02941148d3b52495b86536ffb7782c1110b2e94d590a','18d75fe96b8b1e08','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('5ba5a8c23db8080e987cc2af88a9a6faacd9d6ab1185dfa520abc331e0d0975a','048fafbc54697c96','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('e61a2274f8f959dbd0364346a7545adedb6bb3e4984172f7f7efdf68931bf3b8','00abccfa01d23319','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('36f680554561baafe98703c7a2f7374630bee5c2bb6d8c3d375fc11597656d4a','dce936febc3c8151','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('2cb3aacb38c19b16ab73e53cda1c9b88e4269068a4755af0f48fee51ffa34ea9','8f832516c0e56979','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('ff9c5efecf546b8ac0aa23615dc2671a7ab96c251341662d170c33802f7888fd','faa3fc70e3bbbab0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('33c4eca3fc85853af5f6a615dfa8e9f161127036092a381ee5717f5faa0659b5','c8768294182ac056','api','',1894007100.0,1901783100.0);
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
