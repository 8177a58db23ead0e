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
INSERT INTO "accounts" VALUES('03f6bc9431d8a3bd','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$oXy+xbbr9VO41GNKyD23cQ$dAc/AKNj11PbzCSy6/0g5lcOQoMilX9HeiaxhcNaKwI',NULL,0,1,'XqSckiH4YK-cEXYyhV1G7p-q',0,1894006800.0);
INSERT INTO "accounts" VALUES('93e96474b09b1c86','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$VwESg4OlpVcUnCnHSGmdLw$QVb0QmeBnf7/GgBtZYz0aE4YegYGIrAJ8QzFHUeogPc',NULL,0,1,'Y7ZujsMyIeELYPlTrsnmAIim',0,1894006800.0);
INSERT INTO "accounts" VALUES('e069539a3471b190','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$zsgK6vzz5r0tcfupA4hv3g$lklDpWwxg52WERlu1VM4owNbpvKwtA86yfEa75F1L1g',NULL,0,1,'egg0sfUZP9A5Lu_Nx9lZ37Q8',0,1894006800.0);
INSERT INTO "accounts" VALUES('00813db1fa8db0a4','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$vCUnbBKVY8EPqfrlipyEXg$3nioHR5lF1jakOX78L4kVIX4/hSy8aGHdx8F7wyA3dQ',NULL,0,1,'_uddgakRIEHl67BG9tKa7WEp',0,1894006800.0);
INSERT INTO "accounts" VALUES('53ef419c56a61414','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$+3xiaBKtM/EaEpct5aK8Jg$V+1RMnBaX74vAHP+P6v6dYTUrD2int4auVKVgo5zMRM',NULL,0,1,'jzZXhqD2GV7uPGYQa4Qm_D3B',0,1894006800.0);
INSERT INTO "accounts" VALUES('7de239da751bd478','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$HJhvBBc4o9Sexjf5iegMtw$CS36y+w9sQa8NLI0BmMl4yCrHk8epxIiQcjwVIy7wlQ',NULL,0,1,'IZEifCy6VywtSP49fTIB7xm6',0,1894006800.0);
INSERT INTO "accounts" VALUES('d65cb43374ccf1b3','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$ocVPjzE5w6SBoGGmOwRwaA$QyY4IT4iJ8tailbEPdp1xR7uMyhxrdYY7giK3Y2uSAg',NULL,0,1,'2ErfpG7rmlJIZdbxKN6Em_-6',0,1894007100.0);
INSERT INTO "accounts" VALUES('ab9e4f082fb1596c','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$JS7WE9+HKsFW7kYgR+d/6Q$8Wm0q96nVQLWoPxLGm/0R1K2nGn/PqcB8W5hB6VIgZ8',NULL,0,1,'z-GLsSF8EzWCKketGI8xTwbM',0,1894007100.0);
INSERT INTO "accounts" VALUES('e13935c6c891bd1d','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$IXxS4uTqEypx4K5rpYdbvA$xOPO5Ndbkpx2pLYew8E2sMq42JrTX4zG8J975VW1yG0',NULL,0,1,'06tzN3ItWLom6AMOrehHhth0',0,1894007100.0);
INSERT INTO "accounts" VALUES('5f000c85b28edef1','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$8kBteR7OSc4ehNgpaQXwhw$hNlDa1aux7DP3Mrt1S131c652iCfBsPyhNbiLcaFC48',NULL,0,1,'gl7u2PNLI-JShqhVpKOmmKg1',0,1894007100.0);
INSERT INTO "accounts" VALUES('adb48f14e0baab60','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$z6x+i9Z1Aiyl2H8ZpseQnw$fSMZkJ2BopWMEqw9jeKDduypvVw4BZuU/gLnsxxB4xA',NULL,0,1,'Dxz4y7sELLXB6VL45gJtWsyq',0,1894007100.0);
INSERT INTO "accounts" VALUES('e0bcaaf65e698b26','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$8o3YR8wYwIvG4RtTZj69pA$g6dj7i1eFKK6aB0pdqalPxn7amAaGmr418E6RfJ56Ss',NULL,0,1,'ey9QOvhgLAM7r4tWgYdPqU3M',0,1894007100.0);
INSERT INTO "accounts" VALUES('65faea0311c89099','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$Ya25RKxg6JZafnFw7bRQHw$AeMa5J06ojnbV8klfiiC6oz4z2VqYX6E1U4uf4eY2OA',NULL,0,1,'p54p_ElakOHsy1qkDtowoHp8',0,1894007100.0);
INSERT INTO "accounts" VALUES('2c314d059810414e','Max','max','$argon2id$v=19$m=19456,t=2,p=1$sBpZA1czkX29ogFwLYlnWg$JLkvRAXU58EfQ99x1ohFq/IGb7+Tt9Kob8rpFo4LLwk',NULL,0,1,'3LdV4vf3VnIJYARFGqU-7U7d',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('3ggfdz3c','ab9e4f082fb1596c','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('uevj4sys',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"ce8a07e1a7e548ffd071b0e31f1b7bb3"}');
INSERT INTO "events" VALUES('uevj4sys',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('uevj4sys',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('uevj4sys',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('uevj4sys',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('uevj4sys',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('uevj4sys',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('uevj4sys',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('uevj4sys',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('uevj4sys',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('uevj4sys',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('uevj4sys',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('uevj4sys',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('uevj4sys',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('uevj4sys',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('uevj4sys',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('uevj4sys',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('uevj4sys',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('uevj4sys',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('uevj4sys',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('3ggfdz3c',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Mafia Roleblocker","Innocent Child","Vanilla Townie","Doctor","Serial Killer","Vanilla Townie","1-Shot Cop","Vanilla Townie","1-Shot Vigilante","Mafia Goon","Vanilla Townie","Vanilla Townie","Mafia Goon"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"db33ca3cde4c6e564e51f6e4c2dbb031"}');
INSERT INTO "events" VALUES('3ggfdz3c',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('3ggfdz3c',2,3,'Chose','{"seat":4,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('3ggfdz3c',3,3,'Readied','{"seat":6,"ready":true}');
INSERT INTO "events" VALUES('3ggfdz3c',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('3ggfdz3c',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('3ggfdz3c',6,4,'Announced','{"seat":1,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('3ggfdz3c',7,5,'Voted','{"seat":6,"target":9}');
INSERT INTO "events" VALUES('3ggfdz3c',8,6,'Unvoted','{"seat":6}');
INSERT INTO "events" VALUES('3ggfdz3c',9,7,'Claimed','{"step":1,"seat":6,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('3ggfdz3c',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('3ggfdz3c',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('3ggfdz3c',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('3ggfdz3c',13,8,'Ordered','{"seat":3,"verb":"protect","team":[],"target":6}');
INSERT INTO "events" VALUES('3ggfdz3c',14,8,'Ordered','{"seat":9,"verb":"kill","team":[0,9,12],"target":2}');
INSERT INTO "events" VALUES('3ggfdz3c',15,8,'Withdrew','{"seat":9,"verb":"kill","team":[0,9,12],"replaced":false}');
INSERT INTO "events" VALUES('3ggfdz3c',16,8,'Passed','{"seat":9}');
INSERT INTO "events" VALUES('3ggfdz3c',17,8,'Ordered','{"seat":9,"verb":"kill","team":[0,9,12],"target":4}');
INSERT INTO "events" VALUES('3ggfdz3c',18,8,'Ordered','{"seat":4,"verb":"kill","team":[],"target":2}');
INSERT INTO "events" VALUES('3ggfdz3c',19,8,'Ordered','{"seat":6,"verb":"investigate","team":[],"target":9}');
INSERT INTO "events" VALUES('3ggfdz3c',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('3ggfdz3c',21,9,'VestBroke','{"seat":4}');
INSERT INTO "events" VALUES('3ggfdz3c',22,9,'Acted','{"step":2,"seat":3,"verb":"protect","target":6,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('3ggfdz3c',23,9,'Acted','{"step":2,"seat":4,"verb":"kill","target":2,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('3ggfdz3c',24,9,'Acted','{"step":2,"seat":6,"verb":"investigate","target":9,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('3ggfdz3c',25,9,'Acted','{"step":2,"seat":9,"verb":"kill","target":4,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('3ggfdz3c',26,9,'Died','{"step":2,"seat":2,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('3ggfdz3c',27,9,'Learned','{"seat":6,"step":2,"verb":"investigate","effect":"investigate","target":9,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('3ggfdz3c',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('3ggfdz3c',29,11,'Voted','{"seat":6,"target":9}');
INSERT INTO "events" VALUES('2xysh4cw',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Mod","Hacker","Norton","User"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"6da20c9eb9988caa515126f13dc74fb0"}');
INSERT INTO "events" VALUES('2xysh4cw',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('2xysh4cw',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('2xysh4cw',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('2xysh4cw',4,3,'Ordered','{"seat":2,"verb":"hack","team":[2],"target":1}');
INSERT INTO "events" VALUES('2xysh4cw',5,3,'Ordered','{"seat":3,"verb":"save","team":[],"target":1}');
INSERT INTO "events" VALUES('2xysh4cw',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('2xysh4cw',7,4,'Acted','{"step":1,"seat":2,"verb":"hack","target":1,"outcome":"protected","by":[3],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('2xysh4cw',8,4,'Acted','{"step":1,"seat":3,"verb":"save","target":1,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('2xysh4cw',9,4,'Saved','{"step":1,"seat":1}');
INSERT INTO "events" VALUES('2xysh4cw',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('2xysh4cw',11,5,'Voted','{"seat":0,"target":2}');
INSERT INTO "events" VALUES('2xysh4cw',12,6,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('2xysh4cw',13,7,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('2xysh4cw',14,8,'Voted','{"seat":3,"target":2}');
INSERT INTO "events" VALUES('2xysh4cw',15,9,'Voted','{"seat":4,"target":2}');
INSERT INTO "events" VALUES('2xysh4cw',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('2xysh4cw',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,2],[2,1],[3,2],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":2,"how":"host"}');
INSERT INTO "events" VALUES('2xysh4cw',18,10,'Died','{"step":2,"seat":2,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('2xysh4cw',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,3,4],"sharers":[0,1,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('9jw7uc6p',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","User","User","User","User","User","User","User","Norton","Hacker","User","Hacker","Mod"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"d78f8eec9d55f556276964ba024a9bc6"}');
INSERT INTO "events" VALUES('9jw7uc6p',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('9jw7uc6p',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('9jw7uc6p',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('9jw7uc6p',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('9jw7uc6p',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('9jw7uc6p',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('9jw7uc6p',7,5,'Voted','{"seat":10,"target":7}');
INSERT INTO "events" VALUES('9jw7uc6p',8,6,'Lapsed','{"voters":[10],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('9jw7uc6p',9,6,'Died','{"step":2,"seat":7,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('q9jjysv4',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","User","User","Norton","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"851db6533b62e5bbb488802fa6857513"}');
INSERT INTO "events" VALUES('q9jjysv4',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('pa3fgu7m',0,2,'Dealt','{"names":["Ann","Bob","Cy","Toucan","Guillemot","Plover","Eider","Chickadee","Swift"],"roles":["Norton","User","User","User","Hacker","Hacker","User","User","Mod"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"0c5f5c15d4e2f327790e69766c2e5ca7"}');
INSERT INTO "events" VALUES('pa3fgu7m',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('pa3fgu7m',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('pa3fgu7m',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('3dnc325h',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","Hacker","Mod","User","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"73de4c26c7c343a52b328025700c6662"}');
INSERT INTO "events" VALUES('3dnc325h',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('3dnc325h',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('3dnc325h',3,4,'HostActed','{"act":"pause","text":""}');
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
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, starts_at DOUBLE, vacant INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, modkillers JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('uevj4sys',10,'Near a draw','Mountainous',0,NULL,'ce8a07e1a7e548ffd071b0e31f1b7bb3','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('3ggfdz3c',37,'By day','C9++',1300,13,'db33ca3cde4c6e564e51f6e4c2dbb031','03f6bc9431d8a3bd','Hope',NULL,NULL,'03f6bc9431d8a3bd',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[3, "protect", 6]]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('2xysh4cw',17,'Over','CB Mafia',500,NULL,'6da20c9eb9988caa515126f13dc74fb0','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('9jw7uc6p',19,'After a modkill','CB Mafia',0,NULL,'d78f8eec9d55f556276964ba024a9bc6','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["03f6bc9431d8a3bd"]');
INSERT INTO "games" VALUES('7g62jduy',3,'Sign-ups','CB Mafia',0,NULL,'35f5a5a7a10c13bc3115646eadc91be9','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,'J52EyLQCBRt5Nl9H',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('q9jjysv4',7,'Pregame','CB Mafia',0,NULL,'851db6533b62e5bbb488802fa6857513','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('pa3fgu7m',6,'At night, with bots','CB Mafia',0,NULL,'0c5f5c15d4e2f327790e69766c2e5ca7','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
INSERT INTO "games" VALUES('3dnc325h',10,'Paused','CB Mafia',0,NULL,'73de4c26c7c343a52b328025700c6662','03f6bc9431d8a3bd','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]');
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
INSERT INTO "members" VALUES('uevj4sys',1,'93e96474b09b1c86','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('uevj4sys',2,'e069539a3471b190','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('uevj4sys',3,'00813db1fa8db0a4','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('uevj4sys',4,'53ef419c56a61414','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('uevj4sys',5,'7de239da751bd478','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',2,'e069539a3471b190','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',4,'53ef419c56a61414','Dee','player',3,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',5,'7de239da751bd478','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',6,'d65cb43374ccf1b3','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',7,'ab9e4f082fb1596c','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',8,'e13935c6c891bd1d','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',9,'5f000c85b28edef1','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',10,'adb48f14e0baab60','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',11,'e0bcaaf65e698b26','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',12,'65faea0311c89099','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3ggfdz3c',13,'2c314d059810414e','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('2xysh4cw',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('2xysh4cw',2,'e069539a3471b190','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL);
INSERT INTO "members" VALUES('2xysh4cw',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL);
INSERT INTO "members" VALUES('2xysh4cw',4,'53ef419c56a61414','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL);
INSERT INTO "members" VALUES('2xysh4cw',5,'7de239da751bd478','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',2,'e069539a3471b190','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',4,'53ef419c56a61414','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',5,'7de239da751bd478','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',6,'d65cb43374ccf1b3','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',7,'ab9e4f082fb1596c','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',8,'e13935c6c891bd1d','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',9,'5f000c85b28edef1','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',10,'adb48f14e0baab60','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',11,'e0bcaaf65e698b26','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',12,'65faea0311c89099','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('9jw7uc6p',13,'2c314d059810414e','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('7g62jduy',1,'93e96474b09b1c86','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('7g62jduy',2,'e069539a3471b190','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('q9jjysv4',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('q9jjysv4',2,'e069539a3471b190','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('q9jjysv4',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('q9jjysv4',4,'53ef419c56a61414','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('q9jjysv4',5,'7de239da751bd478','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',2,'e069539a3471b190','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',4,NULL,'Toucan','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',5,NULL,'Guillemot','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',6,NULL,'Plover','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',7,NULL,'Eider','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',8,NULL,'Chickadee','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('pa3fgu7m',9,NULL,'Swift','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('3dnc325h',1,'93e96474b09b1c86','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3dnc325h',2,'e069539a3471b190','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3dnc325h',3,'00813db1fa8db0a4','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3dnc325h',4,'53ef419c56a61414','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3dnc325h',5,'7de239da751bd478','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('3dnc325h',6,'2c314d059810414e','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('3ggfdz3c','ab9e4f082fb1596c','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000007a49e272','93e96474b09b1c86','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000017cada7b2','e069539a3471b190','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000293a2dfdd','00813db1fa8db0a4','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000373e2ba86','53ef419c56a61414','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000049c7bc9bd','7de239da751bd478','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000056ed71cfd','03f6bc9431d8a3bd','phase','Near a draw','Pregame has begun.','/games/uevj4sys',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000063f7507e6','93e96474b09b1c86','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007b0f142d4','e069539a3471b190','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000008af378c2d','00813db1fa8db0a4','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000984ec9944','53ef419c56a61414','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a2f0e70fd','7de239da751bd478','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b4655f3b2','03f6bc9431d8a3bd','phase','Near a draw','Day 1 has begun.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000cf40a4eee','93e96474b09b1c86','strike','Near a draw','You have a strike for not confirming your role.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d8576bc6b','e069539a3471b190','strike','Near a draw','You have a strike for not confirming your role.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ee29b7311','00813db1fa8db0a4','strike','Near a draw','You have a strike for not confirming your role.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f3f84ba2c','53ef419c56a61414','strike','Near a draw','You have a strike for not confirming your role.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000010b78b0675','7de239da751bd478','strike','Near a draw','You have a strike for not confirming your role.','/games/uevj4sys',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000113e0fee10','93e96474b09b1c86','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000120e4919fe','e069539a3471b190','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013d0b2738b','00813db1fa8db0a4','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014b70d7a68','53ef419c56a61414','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000153e5bd50e','7de239da751bd478','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000160f6ab7f3','03f6bc9431d8a3bd','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017d8f7b85d','93e96474b09b1c86','strike','Near a draw','You have a strike for not voting.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000181512ba3b','e069539a3471b190','strike','Near a draw','You have a strike for not voting.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019a51549de','00813db1fa8db0a4','strike','Near a draw','You have a strike for not voting.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001ab6658019','53ef419c56a61414','strike','Near a draw','You have a strike for not voting.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bf0ef6496','7de239da751bd478','strike','Near a draw','You have a strike for not voting.','/games/uevj4sys',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ca7320c60','93e96474b09b1c86','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d69a13ed9','e069539a3471b190','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ecd10bf9b','00813db1fa8db0a4','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fb1db8bb7','53ef419c56a61414','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000207fb74b07','7de239da751bd478','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021f70c3c41','03f6bc9431d8a3bd','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/uevj4sys',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000022ab56d081','93e96474b09b1c86','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023e228c500','e069539a3471b190','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000247a0c4fcd','00813db1fa8db0a4','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000250b7676f5','53ef419c56a61414','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026867099ec','7de239da751bd478','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027a224372a','d65cb43374ccf1b3','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000028ba89a643','ab9e4f082fb1596c','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002943573d92','e13935c6c891bd1d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ac58bd8d4','5f000c85b28edef1','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b5c33c517','adb48f14e0baab60','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c576a8225','e0bcaaf65e698b26','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002d0ac46c2f','65faea0311c89099','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002eb65cc090','2c314d059810414e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002fdc1fd9db','03f6bc9431d8a3bd','phase','By day','Pregame has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003028047ff6','93e96474b09b1c86','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000311c018caf','e069539a3471b190','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000328a8d2aba','00813db1fa8db0a4','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000334f0e1662','53ef419c56a61414','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034dc1cccff','7de239da751bd478','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035d5c18cda','d65cb43374ccf1b3','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000369d07b800','ab9e4f082fb1596c','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000037c940a977','e13935c6c891bd1d','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000389bd47617','5f000c85b28edef1','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039e4e5cf8c','adb48f14e0baab60','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a73f9bd2e','e0bcaaf65e698b26','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bd5fc76c4','65faea0311c89099','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cd323e18e','2c314d059810414e','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d9d59f882','03f6bc9431d8a3bd','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e56b0aa16','93e96474b09b1c86','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003fe354abd3','e069539a3471b190','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040b45ede62','00813db1fa8db0a4','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000041aa86d8a1','53ef419c56a61414','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042a086e12f','7de239da751bd478','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004319be6069','d65cb43374ccf1b3','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004421b83be7','ab9e4f082fb1596c','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004587536f37','e13935c6c891bd1d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000461ecf399d','5f000c85b28edef1','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047cf3b9d10','adb48f14e0baab60','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000480315d000','e0bcaaf65e698b26','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000493be660f4','65faea0311c89099','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a196c8689','2c314d059810414e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b1163b08e','03f6bc9431d8a3bd','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ceddb77b7','93e96474b09b1c86','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d43dcdffd','e069539a3471b190','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e988abfa0','00813db1fa8db0a4','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004fab821a77','53ef419c56a61414','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050e79b0b1d','7de239da751bd478','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051d82fc828','d65cb43374ccf1b3','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005212f490a6','ab9e4f082fb1596c','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053b4815863','e13935c6c891bd1d','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054188c5c5c','5f000c85b28edef1','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005531f67a48','adb48f14e0baab60','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000056afa4a7b2','e0bcaaf65e698b26','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000057186b5d12','65faea0311c89099','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000589ecf9f2f','2c314d059810414e','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005955598178','03f6bc9431d8a3bd','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/3ggfdz3c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005a1f869166','adb48f14e0baab60','mention','By day','Gus mentioned you.','/games/3ggfdz3c/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b1367d96a','93e96474b09b1c86','role','Over','Your role is ready. Read it, and confirm that you have.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c793b14fa','e069539a3471b190','role','Over','Your role is ready. Read it, and confirm that you have.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d940d509c','00813db1fa8db0a4','role','Over','Your role is ready. Read it, and confirm that you have.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e1d5349d4','53ef419c56a61414','role','Over','Your role is ready. Read it, and confirm that you have.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005fdf76d6ea','7de239da751bd478','role','Over','Your role is ready. Read it, and confirm that you have.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060278fd653','03f6bc9431d8a3bd','phase','Over','Pregame has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006169294ba6','93e96474b09b1c86','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000629f4945ff','e069539a3471b190','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063a365e9e7','00813db1fa8db0a4','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006416c7516e','53ef419c56a61414','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000656cff7c53','7de239da751bd478','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066fa1267de','03f6bc9431d8a3bd','phase','Over','Night 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006764f180a9','93e96474b09b1c86','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000068bf6647bc','e069539a3471b190','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006912db221a','00813db1fa8db0a4','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006afbab47aa','53ef419c56a61414','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b7aacbe64','7de239da751bd478','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ca3afc0cc','03f6bc9431d8a3bd','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006d2b76eba7','93e96474b09b1c86','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e850edcf0','e069539a3471b190','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f62ebdbb2','00813db1fa8db0a4','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070f062ef25','53ef419c56a61414','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071a7df6b2e','7de239da751bd478','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072dc8ae41c','03f6bc9431d8a3bd','phase','Over','Cy (Hacker) was banned; the Users win.','/games/2xysh4cw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000073cee0a0f5','93e96474b09b1c86','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000748cb10297','e069539a3471b190','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000754f620700','00813db1fa8db0a4','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007612c95cf8','53ef419c56a61414','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077b9dc952c','7de239da751bd478','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078ed9ab77e','d65cb43374ccf1b3','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079c1bf4252','ab9e4f082fb1596c','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007acf319a20','e13935c6c891bd1d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007be7d0d89b','5f000c85b28edef1','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007cc0a5277f','adb48f14e0baab60','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ddf3b4269','e0bcaaf65e698b26','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ef04ca33b','65faea0311c89099','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f281b1735','2c314d059810414e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008073639e4c','03f6bc9431d8a3bd','phase','After a modkill','Pregame has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081ac0a03dc','93e96474b09b1c86','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008270c287f9','e069539a3471b190','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000830c4d5429','00813db1fa8db0a4','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008419a11488','53ef419c56a61414','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000854e030039','7de239da751bd478','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000861f5bc7f9','d65cb43374ccf1b3','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087238941ff','ab9e4f082fb1596c','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008861a5311a','e13935c6c891bd1d','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089a76f6e97','5f000c85b28edef1','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a1d975cea','adb48f14e0baab60','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008bb55b7991','e0bcaaf65e698b26','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c47710b30','65faea0311c89099','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d87a32591','2c314d059810414e','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ec0a1c4d4','03f6bc9431d8a3bd','phase','After a modkill','Night 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008fd7776c37','93e96474b09b1c86','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000090f212add6','e069539a3471b190','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091e1adaafe','00813db1fa8db0a4','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092052620e2','53ef419c56a61414','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093c4180c42','7de239da751bd478','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000094dceee7db','d65cb43374ccf1b3','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000956abd0707','ab9e4f082fb1596c','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096711ddba5','e13935c6c891bd1d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000097372f2560','5f000c85b28edef1','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000986c07ebda','adb48f14e0baab60','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000999dee5fe5','e0bcaaf65e698b26','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a77104ac5','65faea0311c89099','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b48e987ad','2c314d059810414e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009c104a2938','03f6bc9431d8a3bd','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009dd471365a','93e96474b09b1c86','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009e853c746e','e069539a3471b190','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009fda8d0de2','00813db1fa8db0a4','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a0fd2a95f2','53ef419c56a61414','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a1e49cd519','7de239da751bd478','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a29bad0636','d65cb43374ccf1b3','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a32d7afc81','ab9e4f082fb1596c','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a4f0e2d322','e13935c6c891bd1d','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a592084d8e','5f000c85b28edef1','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a65dabc396','adb48f14e0baab60','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a779da66a5','e0bcaaf65e698b26','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a8805c3415','65faea0311c89099','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a9ea7bd672','2c314d059810414e','host','After a modkill','Hal (User) was modkilled.','/games/9jw7uc6p',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aad8980e3b','93e96474b09b1c86','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab199b244f','e069539a3471b190','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ac98f34ae5','00813db1fa8db0a4','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad69b4b4f3','53ef419c56a61414','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aeb1addac0','7de239da751bd478','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af56c0c70e','03f6bc9431d8a3bd','phase','Pregame','Pregame has begun.','/games/q9jjysv4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0bb3de195','93e96474b09b1c86','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b11517e2ff','e069539a3471b190','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b23db1b55a','00813db1fa8db0a4','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b38f7288db','03f6bc9431d8a3bd','phase','At night, with bots','Pregame has begun.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4ae168d5d','93e96474b09b1c86','phase','At night, with bots','Night 1 has begun.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b532fda881','e069539a3471b190','phase','At night, with bots','Night 1 has begun.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b64ce69f48','00813db1fa8db0a4','phase','At night, with bots','Night 1 has begun.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b76a5e5b7d','03f6bc9431d8a3bd','phase','At night, with bots','Night 1 has begun.','/games/pa3fgu7m',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b81c875206','93e96474b09b1c86','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b9f59a6ff4','e069539a3471b190','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bad1be87a0','00813db1fa8db0a4','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb97a13ec5','53ef419c56a61414','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc0b17e4b0','7de239da751bd478','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd3455458d','03f6bc9431d8a3bd','phase','Paused','Pregame has begun.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be138d6419','e069539a3471b190','seat','Paused','Your seat has gone to Max.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf8275dfc3','2c314d059810414e','role','Paused','You take over from Bob. Your role is ready.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0bb59c816','93e96474b09b1c86','host','Paused','The host paused the game.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c10723539c','2c314d059810414e','host','Paused','The host paused the game.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c218339d1d','00813db1fa8db0a4','host','Paused','The host paused the game.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c3c1e6202d','53ef419c56a61414','host','Paused','The host paused the game.','/games/3dnc325h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c454d951a5','7de239da751bd478','host','Paused','The host paused the game.','/games/3dnc325h',1894007100.0,0);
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
INSERT INTO "plans" VALUES('uevj4sys','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('3ggfdz3c','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('2xysh4cw','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('9jw7uc6p','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('7g62jduy','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('q9jjysv4','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('pa3fgu7m','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('3dnc325h','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"informed":false,"review_seconds":null}');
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
INSERT INTO "posts" VALUES('uevj4sys','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash e20d467e2fade160a913096a1ebb71c6889363d464304af6d7dd362a6aa5e769.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e20d467e2fade160a913096a1ebb71c6889363d464304af6d7dd362a6aa5e769.</p>');
INSERT INTO "posts" VALUES('uevj4sys','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('uevj4sys','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('uevj4sys','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('uevj4sys','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('3ggfdz3c','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 263ed4d434af15be944dc1fd14256b42e22b184e363101105874a0ce0e921ad4.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 263ed4d434af15be944dc1fd14256b42e22b184e363101105874a0ce0e921ad4.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Bob is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Bob is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',5,'Gus','move','Day 1',1894007100.0,'[b]Vote: Jo[/b]','<p><span class="vote">Vote: Jo</span></p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',6,'Gus','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',7,'Gus','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('3ggfdz3c','mafia',1,'Jo','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Cy was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Cy</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','graveyard',1,'Cy','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',10,'Jo','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',11,'Gus','post','Day 2',1894007100.0,'I don''t trust @Jo.

**Vote: Jo**','<p>I don''t trust <span class="mention">@Jo</span>.</p>
<p><strong>Vote: Jo</strong></p>');
INSERT INTO "posts" VALUES('3ggfdz3c','thread',12,'Daystart','news','Day 2',1894007100.0,'Dee is away until 09 January, 09:05 UTC.','<p>Dee is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash cad7b6f4c474667801ca421ca685ee3444e82fbc0e6b64e4b3ff4616c21cf65d.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash cad7b6f4c474667801ca421ca685ee3444e82fbc0e6b64e4b3ff4616c21cf65d.</p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Bob was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Bob was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('2xysh4cw','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Cy (4): Ann, Bob, Dee, Eve
- Bob (1): Cy

Cy is banned with 4 of 5 possible votes.

Cy was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Cy</strong> (4): Ann, Bob, Dee, Eve</li><li><strong>Bob</strong> (1): Cy</li></ul>
<p>Cy is banned with 4 of 5 possible votes.</p>
<p><strong>Cy</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('9jw7uc6p','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 82ee6a7744c83b54ccc9c3f03c39bf51aba1f9ba82aee3757b6392c1f532dd03.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 82ee6a7744c83b54ccc9c3f03c39bf51aba1f9ba82aee3757b6392c1f532dd03.</p>');
INSERT INTO "posts" VALUES('9jw7uc6p','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('9jw7uc6p','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('9jw7uc6p','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('9jw7uc6p','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Hal[/b]','<p><span class="vote">Vote: Hal</span></p>');
INSERT INTO "posts" VALUES('9jw7uc6p','thread',6,'Daystart','news','Day 1',1894007100.0,'Hal was modkilled. They were a User.','<p><strong>Hal</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('7g62jduy','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 748379a915b70d7ea6ab98b725daaadbd570af160de5c8181f3f106a6cfc87c5.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 748379a915b70d7ea6ab98b725daaadbd570af160de5c8181f3f106a6cfc87c5.</p>');
INSERT INTO "posts" VALUES('q9jjysv4','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 0cd34c0c55039930fefb3576c5984b9e69b3712c56262f03a58e6449eee01818.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0cd34c0c55039930fefb3576c5984b9e69b3712c56262f03a58e6449eee01818.</p>');
INSERT INTO "posts" VALUES('q9jjysv4','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('pa3fgu7m','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 3f9b73a513de81250fd4e7ea8ff193dbfc90c4ad10472f4818e09f146d054869.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 3f9b73a513de81250fd4e7ea8ff193dbfc90c4ad10472f4818e09f146d054869.</p>');
INSERT INTO "posts" VALUES('pa3fgu7m','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('pa3fgu7m','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('3dnc325h','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 3c0cd05d33bf2503a75063ccf421dbaa4c491c6ef02b14e8eb65228665ae5ed5.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 3c0cd05d33bf2503a75063ccf421dbaa4c491c6ef02b14e8eb65228665ae5ed5.</p>');
INSERT INTO "posts" VALUES('3dnc325h','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('3dnc325h','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('3dnc325h','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('ab9e4f082fb1596c','first','291038be88cd78809c247a26a1ba347411ce6c981571896219f5db01ed739f48','{"number": 11, "receipt": "Your vote is for Jo.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('uevj4sys','name = "mountainous"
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
INSERT INTO "setups" VALUES('3ggfdz3c','name = "c9pp"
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
INSERT INTO "setups" VALUES('2xysh4cw','name = "cb"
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
INSERT INTO "setups" VALUES('9jw7uc6p','name = "cb"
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
INSERT INTO "setups" VALUES('7g62jduy','name = "cb"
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
INSERT INTO "setups" VALUES('q9jjysv4','name = "cb"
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
INSERT INTO "setups" VALUES('pa3fgu7m','name = "cb"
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
INSERT INTO "setups" VALUES('3dnc325h','name = "cb"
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
INSERT INTO "tokens" VALUES('1d68e24930d6d086a3202c34ea5e560f4d185745de23ab703a4790b2af694835','03f6bc9431d8a3bd','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3f3da4f2330f848764a84cbec7b1274e20cbd96aeed9f6f3f77d2fc46c7b2b08','93e96474b09b1c86','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('ce70ae4d4a6ccae0f64ec48470ced05553b16fb6e660f59f8547cd5e4498fe42','e069539a3471b190','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('51adeed917d4cb766a668fbb9d58e4dd9298fa928f235a4f81bdfce4d78d4046','00813db1fa8db0a4','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('cf1520a4d51f69258d14a47541039202ffaec180afa191f09cf7f1b1bfe3876e','53ef419c56a61414','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('eac2ed01290967f193db7169a1cf61f05d0695912acbdc4772c57cf870537238','7de239da751bd478','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('e28b05383b7687067077bbb9c1bb350e80669c5b04f52ec841892c1a331affe7','d65cb43374ccf1b3','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('f0fc3b63aa1a3d3740b872fba7455c5ca10c1dbb6e3d89aa969f267062047fde','ab9e4f082fb1596c','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('8165b27db90bac23a113222ab657ab2ac01dcfd36a0b0e67234622ad5baabab8','e13935c6c891bd1d','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('41c88d2bcc847cb38a91fa3d07924d57bcfc03a2b0e7df82a3b6ccf2a65e1b96','5f000c85b28edef1','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('1fb03804003cc2b40aa1f73c80069abd08d649141ae841d7823dba612d92c5c7','adb48f14e0baab60','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('98470b9b9e9dae340409a07a5af3388a90ef04499731997e72f3bb39c3bfca23','e0bcaaf65e698b26','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('582f2f52e8a77a217c83b0e36e43f25329cc2def1bfef7416307bf8a30d4e434','65faea0311c89099','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('6e659be45fa35aab1648ede1caa5435f9fdf4ce1883f571c037b22d9794b6dac','2c314d059810414e','api','',1894007100.0,1901783100.0);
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
