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
INSERT INTO "accounts" VALUES('816d32e018860b3f','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$Dxv3rkFHhtGIrGBCBA8hNw$4oFlFFE/b6PhglJAPbnLqDf+QMro1rAA1MBp0Po3WsQ',NULL,0,1,'2w5KpJPI0BVwDWVR0TFJlad7',0,1894006800.0);
INSERT INTO "accounts" VALUES('e918159cac2f6305','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$bL+DRHNRwhs4LYYzEAg+kw$ajyPgdDcjqLzbn9HSxII/3ocmlDYr62u4OR1D1Mw3Gw',NULL,0,1,'AzogPu2kF98wVupChdkJdix9',0,1894006800.0);
INSERT INTO "accounts" VALUES('b4956ec65cbe30c6','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$cHJ0z2THe6xIEEwB1twD/A$MA83qyXCe+8ew0za0PRhUbFhnmINIokIQbsuV+p6DDc',NULL,0,1,'3f74am2l868bZpSHSdPEHU4s',0,1894006800.0);
INSERT INTO "accounts" VALUES('c5b7cb4c5beb8b8b','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$XXxDdDwIiSi36QwMZl0qCg$+s7FqI9F0tFDVqxyUtkb9t8t5b3y4bnfnrom0KYjiu8',NULL,0,1,'RzRDZ0Lrt8YrOKx98zRTPpjA',0,1894006800.0);
INSERT INTO "accounts" VALUES('ff670a86e9fc6a96','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$xYJJGEYBb0rV85KMht2OYQ$d/BowyUTDJsw8x3yD2LAWpI+BTjejx6QC3E4gRW5Ghg',NULL,0,1,'yGaEmEiE3-QSZ3DdtQQAx1MU',0,1894006800.0);
INSERT INTO "accounts" VALUES('f0f10f7168344aae','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$2LSbc2HDZMalr/KVrXnbMQ$PgSLd8RqeQL2UWamvJTRbY54TV0Ld6AXoidYhHe4n84',NULL,0,1,'IN9ZUFWFWCpELIGyZp8FXTwd',0,1894006800.0);
INSERT INTO "accounts" VALUES('74223551f8f9dfaa','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$r+Vdhgta9cuokwI/GNN7Bg$PF7AElEUEFzyUJSScqR1JXP8lQuz7zQ6NlvE5VxLAxE',NULL,0,1,'RCKq7L4_z3Hj5xEGx7CPWmIU',0,1894007100.0);
INSERT INTO "accounts" VALUES('3f1b856542e3b6ab','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$H0dZEBMWBLqrUdadcjCEvA$7192fr5NgcCf5Tm5kJx+QNl4W0/nQ1IrWFBiyt801gA',NULL,0,1,'5aVaNodbHBkdsGohoDgPpsC2',0,1894007100.0);
INSERT INTO "accounts" VALUES('35026e02ef3039ef','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$kiHBk6qxypQzWMt4E+FKWA$cfKzYuUomTn6WHTq8iTWTiZK0wV8PaMsAQPtwF1/SbA',NULL,0,1,'vreX7R-RGS-pQFNPQOOaA6_t',0,1894007100.0);
INSERT INTO "accounts" VALUES('4bc05bbee79d2ebe','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$/BE44wqGMCDy1Xag1RxG5Q$uFJNWe38B9YTU8nPRE58xUg95jEtkKOApH2aOopL22M',NULL,0,1,'xBkCMf4jZ_KLgsC-JOrPOTXO',0,1894007100.0);
INSERT INTO "accounts" VALUES('9ae41b011ed231c0','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$/bNKjwwdtJxxl9e7PMR6fw$tVVfYdZdTdhOSxLWxP0/FSNyQulo9e/1tV/2S6xFkW8',NULL,0,1,'RlciwfXMGKBDHrmbopc9T7T-',0,1894007100.0);
INSERT INTO "accounts" VALUES('cba8cf3007271f8f','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$K9brbGIZD943f+qjYAKGuA$+vIAjAMChKyEUk9J/t0OGAXs/RQIagRr88JxfxROGOM',NULL,0,1,'7TLXi8dE373epwTyUo8aAdzZ',0,1894007100.0);
INSERT INTO "accounts" VALUES('19aef8fb18c3db46','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$5FepEC0xT9jwA2MFxCkJqw$601RuESBI9DIimueAFZUNzqkYI4GqpYaEd6vAdDoGxo',NULL,0,1,'WC9JAveo0_x5U7WOLBglqsGs',0,1894007100.0);
INSERT INTO "accounts" VALUES('ba652373142df99b','Max','max','$argon2id$v=19$m=19456,t=2,p=1$zCJc73E6tiu4FmSyT6UIgg$BJE24qbIHGUB8mi3k5ApEFjJxPv1/lyRlzFGxZeEZHs',NULL,0,1,'vEewD5TEjxEtc7IyC0m4BPYB',0,1894007100.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "bookmarks" VALUES('txeqgej7','b4956ec65cbe30c6','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('zma2z6ye',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"98aff4c06e91585a52b33d312c16d4f1"}');
INSERT INTO "events" VALUES('zma2z6ye',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('zma2z6ye',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('zma2z6ye',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('zma2z6ye',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('zma2z6ye',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('zma2z6ye',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('zma2z6ye',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('zma2z6ye',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('zma2z6ye',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('zma2z6ye',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('zma2z6ye',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('zma2z6ye',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('zma2z6ye',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('zma2z6ye',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('zma2z6ye',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('zma2z6ye',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('zma2z6ye',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('zma2z6ye',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('zma2z6ye',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('txeqgej7',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","1-Shot Cop","Mafia Goon","Mafia Roleblocker","Vanilla Townie","1-Shot Vigilante","Innocent Child","Serial Killer","Mafia Goon","Doctor","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"bf626f2298af8a727dfff465e60ae40e"}');
INSERT INTO "events" VALUES('txeqgej7',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('txeqgej7',2,3,'Chose','{"seat":7,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('txeqgej7',3,3,'Readied','{"seat":1,"ready":true}');
INSERT INTO "events" VALUES('txeqgej7',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('txeqgej7',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('txeqgej7',6,4,'Announced','{"seat":6,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('txeqgej7',7,5,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('txeqgej7',8,6,'Unvoted','{"seat":1}');
INSERT INTO "events" VALUES('txeqgej7',9,7,'Claimed','{"step":1,"seat":1,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('txeqgej7',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('txeqgej7',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('txeqgej7',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('txeqgej7',13,8,'Ordered','{"seat":9,"verb":"protect","target":1}');
INSERT INTO "events" VALUES('txeqgej7',14,8,'Ordered','{"seat":2,"verb":"kill","target":0}');
INSERT INTO "events" VALUES('txeqgej7',15,8,'Withdrew','{"seat":2,"verb":"kill","replaced":false}');
INSERT INTO "events" VALUES('txeqgej7',16,8,'Passed','{"seat":2}');
INSERT INTO "events" VALUES('txeqgej7',17,8,'Ordered','{"seat":2,"verb":"kill","target":7}');
INSERT INTO "events" VALUES('txeqgej7',18,8,'Ordered','{"seat":7,"verb":"kill","target":0}');
INSERT INTO "events" VALUES('txeqgej7',19,8,'Ordered','{"seat":1,"verb":"investigate","target":2}');
INSERT INTO "events" VALUES('txeqgej7',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('txeqgej7',21,9,'VestBroke','{"seat":7}');
INSERT INTO "events" VALUES('txeqgej7',22,9,'Acted','{"step":2,"seat":1,"verb":"investigate","target":2,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('txeqgej7',23,9,'Acted','{"step":2,"seat":2,"verb":"kill","target":7,"outcome":"vest","by":[]}');
INSERT INTO "events" VALUES('txeqgej7',24,9,'Acted','{"step":2,"seat":7,"verb":"kill","target":0,"outcome":"killed","by":[]}');
INSERT INTO "events" VALUES('txeqgej7',25,9,'Acted','{"step":2,"seat":9,"verb":"protect","target":1,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('txeqgej7',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('txeqgej7',27,9,'Learned','{"seat":1,"step":2,"verb":"investigate","target":2,"result":"Antitown"}');
INSERT INTO "events" VALUES('txeqgej7',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('txeqgej7',29,11,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('43ywq9zm',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","Hacker","Mod","User","User"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"47f6c25b69fdcfc9783c388c3c78bcc0"}');
INSERT INTO "events" VALUES('43ywq9zm',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('43ywq9zm',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('43ywq9zm',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('43ywq9zm',4,3,'Ordered','{"seat":1,"verb":"hack","target":2}');
INSERT INTO "events" VALUES('43ywq9zm',5,3,'Ordered','{"seat":0,"verb":"save","target":2}');
INSERT INTO "events" VALUES('43ywq9zm',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('43ywq9zm',7,4,'Acted','{"step":1,"seat":0,"verb":"save","target":2,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('43ywq9zm',8,4,'Acted','{"step":1,"seat":1,"verb":"hack","target":2,"outcome":"protected","by":[0]}');
INSERT INTO "events" VALUES('43ywq9zm',9,4,'Saved','{"step":1,"seat":2}');
INSERT INTO "events" VALUES('43ywq9zm',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('43ywq9zm',11,5,'Voted','{"seat":0,"target":1}');
INSERT INTO "events" VALUES('43ywq9zm',12,6,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('43ywq9zm',13,7,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('43ywq9zm',14,8,'Voted','{"seat":3,"target":1}');
INSERT INTO "events" VALUES('43ywq9zm',15,9,'Voted','{"seat":4,"target":1}');
INSERT INTO "events" VALUES('43ywq9zm',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('43ywq9zm',17,10,'DayEnded','{"step":2,"votes":[[0,1],[1,2],[2,1],[3,1],[4,1]],"living":[0,1,2,3,4],"needed":3,"choice":1,"how":"host"}');
INSERT INTO "events" VALUES('43ywq9zm',18,10,'Died','{"step":2,"seat":1,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('43ywq9zm',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,2,3,4],"sharers":[0,2,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('dc47vydb',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","User","Hacker","User","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"301358fe964e7f8b19567a31a3e7db6a"}');
INSERT INTO "events" VALUES('dc47vydb',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('8a8sgdqe',0,2,'Dealt','{"names":["Ann","Bob","Cy","Tanager","Budgie","Junco","Kestrel","Puffin","Dipper"],"roles":["Hacker","Mod","User","User","Hacker","Norton","User","User","User"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"03d38fcacd8448fff5cd44a436076650"}');
INSERT INTO "events" VALUES('8a8sgdqe',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('8a8sgdqe',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('8a8sgdqe',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('df3xfpc8',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","User","Mod","User","Norton"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"b4bd6aa516648648f8d0714fddf3fe0b"}');
INSERT INTO "events" VALUES('df3xfpc8',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('df3xfpc8',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('df3xfpc8',3,4,'HostActed','{"act":"pause","text":""}');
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
INSERT INTO "games" VALUES('zma2z6ye',10,'Near a draw','Mountainous',0,NULL,'98aff4c06e91585a52b33d312c16d4f1','816d32e018860b3f','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]');
INSERT INTO "games" VALUES('txeqgej7',37,'By day','C9++',1300,13,'bf626f2298af8a727dfff465e60ae40e','816d32e018860b3f','Hope',NULL,NULL,'816d32e018860b3f',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[9, "protect", 1]]');
INSERT INTO "games" VALUES('43ywq9zm',17,'Over','CB Mafia',500,NULL,'47f6c25b69fdcfc9783c388c3c78bcc0','816d32e018860b3f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]');
INSERT INTO "games" VALUES('gqhknsyq',3,'Sign-ups','CB Mafia',0,NULL,'43524a362ff50498e014f6ff53e54e03','816d32e018860b3f','Hope',NULL,NULL,NULL,'Eer83635Aom4EVQk',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]');
INSERT INTO "games" VALUES('dc47vydb',7,'Pregame','CB Mafia',0,NULL,'301358fe964e7f8b19567a31a3e7db6a','816d32e018860b3f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]');
INSERT INTO "games" VALUES('8a8sgdqe',6,'At night, with bots','CB Mafia',0,NULL,'03d38fcacd8448fff5cd44a436076650','816d32e018860b3f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]');
INSERT INTO "games" VALUES('df3xfpc8',10,'Paused','CB Mafia',0,NULL,'b4bd6aa516648648f8d0714fddf3fe0b','816d32e018860b3f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]');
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
	payout BIGINT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('zma2z6ye',1,'e918159cac2f6305','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('zma2z6ye',2,'b4956ec65cbe30c6','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('zma2z6ye',3,'c5b7cb4c5beb8b8b','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('zma2z6ye',4,'ff670a86e9fc6a96','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('zma2z6ye',5,'f0f10f7168344aae','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',1,'e918159cac2f6305','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',2,'b4956ec65cbe30c6','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',3,'c5b7cb4c5beb8b8b','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',4,'ff670a86e9fc6a96','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',5,'f0f10f7168344aae','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',6,'74223551f8f9dfaa','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',7,'3f1b856542e3b6ab','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',8,'35026e02ef3039ef','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',9,'4bc05bbee79d2ebe','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',10,'9ae41b011ed231c0','Jo','player',9,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',11,'cba8cf3007271f8f','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',12,'19aef8fb18c3db46','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('txeqgej7',13,'ba652373142df99b','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('43ywq9zm',1,'e918159cac2f6305','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125);
INSERT INTO "members" VALUES('43ywq9zm',2,'b4956ec65cbe30c6','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0);
INSERT INTO "members" VALUES('43ywq9zm',3,'c5b7cb4c5beb8b8b','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125);
INSERT INTO "members" VALUES('43ywq9zm',4,'ff670a86e9fc6a96','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125);
INSERT INTO "members" VALUES('43ywq9zm',5,'f0f10f7168344aae','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','User',1,125);
INSERT INTO "members" VALUES('gqhknsyq',1,'e918159cac2f6305','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('gqhknsyq',2,'b4956ec65cbe30c6','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('dc47vydb',1,'e918159cac2f6305','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('dc47vydb',2,'b4956ec65cbe30c6','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('dc47vydb',3,'c5b7cb4c5beb8b8b','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('dc47vydb',4,'ff670a86e9fc6a96','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('dc47vydb',5,'f0f10f7168344aae','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',1,'e918159cac2f6305','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',2,'b4956ec65cbe30c6','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',3,'c5b7cb4c5beb8b8b','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',4,NULL,'Tanager','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',5,NULL,'Budgie','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',6,NULL,'Junco','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',7,NULL,'Kestrel','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',8,NULL,'Puffin','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('8a8sgdqe',9,NULL,'Dipper','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',1,'e918159cac2f6305','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',2,'b4956ec65cbe30c6','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',3,'c5b7cb4c5beb8b8b','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',4,'ff670a86e9fc6a96','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',5,'f0f10f7168344aae','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
INSERT INTO "members" VALUES('df3xfpc8',6,'ba652373142df99b','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('txeqgej7','b4956ec65cbe30c6','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000e7f89c1d','e918159cac2f6305','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000180d01880','b4956ec65cbe30c6','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002abf0d73d','c5b7cb4c5beb8b8b','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000003788639f4','ff670a86e9fc6a96','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004d7ae8d4f','f0f10f7168344aae','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000005bddde6b7','816d32e018860b3f','phase','Near a draw','Pregame has begun.','/games/zma2z6ye',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000006aeeb9d7a','e918159cac2f6305','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000071ea51d46','b4956ec65cbe30c6','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000080c696803','c5b7cb4c5beb8b8b','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009aecae019','ff670a86e9fc6a96','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a6ca9207a','f0f10f7168344aae','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b948c50b7','816d32e018860b3f','phase','Near a draw','Day 1 has begun.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c120ec2c1','e918159cac2f6305','strike','Near a draw','You have a strike for not confirming your role.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d8c59a6b6','b4956ec65cbe30c6','strike','Near a draw','You have a strike for not confirming your role.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e0d758634','c5b7cb4c5beb8b8b','strike','Near a draw','You have a strike for not confirming your role.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fd01349fa','ff670a86e9fc6a96','strike','Near a draw','You have a strike for not confirming your role.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000010dd93a8f8','f0f10f7168344aae','strike','Near a draw','You have a strike for not confirming your role.','/games/zma2z6ye',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001186e29bf7','e918159cac2f6305','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000012658da193','b4956ec65cbe30c6','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001330a9d552','c5b7cb4c5beb8b8b','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014c576dbdc','ff670a86e9fc6a96','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001556bca6cc','f0f10f7168344aae','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000168ec1bdcb','816d32e018860b3f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017387d9d90','e918159cac2f6305','strike','Near a draw','You have a strike for not voting.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018f8b2ade8','b4956ec65cbe30c6','strike','Near a draw','You have a strike for not voting.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000197bca6cf4','c5b7cb4c5beb8b8b','strike','Near a draw','You have a strike for not voting.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a504247d5','ff670a86e9fc6a96','strike','Near a draw','You have a strike for not voting.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bc7d9d529','f0f10f7168344aae','strike','Near a draw','You have a strike for not voting.','/games/zma2z6ye',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c464667ae','e918159cac2f6305','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001df105cfbe','b4956ec65cbe30c6','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ebd3c0d4d','c5b7cb4c5beb8b8b','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fcd9dbc36','ff670a86e9fc6a96','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000206a1cb87a','f0f10f7168344aae','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000218733d085','816d32e018860b3f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/zma2z6ye',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002264b75672','e918159cac2f6305','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023a09711c9','b4956ec65cbe30c6','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002405a96fe1','c5b7cb4c5beb8b8b','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025656526d7','ff670a86e9fc6a96','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026e0f76af2','f0f10f7168344aae','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027406100f0','74223551f8f9dfaa','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000286fa6b5b9','3f1b856542e3b6ab','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000029d1007f0e','35026e02ef3039ef','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a960dc22a','4bc05bbee79d2ebe','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002bcce3f4ec','9ae41b011ed231c0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c427a495a','cba8cf3007271f8f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002dc9a89e5e','19aef8fb18c3db46','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ea7462d98','ba652373142df99b','role','By day','Your role is ready. Read it, and confirm that you have.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002faac9e5a0','816d32e018860b3f','phase','By day','Pregame has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030fa73e1a8','e918159cac2f6305','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000316193f1aa','b4956ec65cbe30c6','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000032bee37142','c5b7cb4c5beb8b8b','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000331cf1a9fe','ff670a86e9fc6a96','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000343c72a68f','f0f10f7168344aae','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035dff2985d','74223551f8f9dfaa','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000036eec46755','3f1b856542e3b6ab','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000037aa31d11e','35026e02ef3039ef','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038cc30e594','4bc05bbee79d2ebe','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039c4b74bc9','9ae41b011ed231c0','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003ade19c53a','cba8cf3007271f8f','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bfc33753b','19aef8fb18c3db46','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003c5753e6b5','ba652373142df99b','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003db0a22df0','816d32e018860b3f','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e4ae5904b','e918159cac2f6305','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f23077f9a','b4956ec65cbe30c6','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004030d639e4','c5b7cb4c5beb8b8b','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000041716a3bbc','ff670a86e9fc6a96','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000424a813175','f0f10f7168344aae','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000043be38ca4d','74223551f8f9dfaa','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044318d44c8','3f1b856542e3b6ab','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045cd151fdf','35026e02ef3039ef','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000468f34d132','4bc05bbee79d2ebe','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047ad4cfc2c','9ae41b011ed231c0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048146e016a','cba8cf3007271f8f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004975d4e265','19aef8fb18c3db46','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a9d06f3cd','ba652373142df99b','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b4f9fb5bf','816d32e018860b3f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004cbc32751b','e918159cac2f6305','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ddf1b9787','b4956ec65cbe30c6','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e934c7ddb','c5b7cb4c5beb8b8b','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f007a9109','ff670a86e9fc6a96','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050dc975283','f0f10f7168344aae','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005107d719e6','74223551f8f9dfaa','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000052c089c31d','3f1b856542e3b6ab','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005325e1e8ca','35026e02ef3039ef','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054b18c9c24','4bc05bbee79d2ebe','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055f680979e','9ae41b011ed231c0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000562f5df6ed','cba8cf3007271f8f','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005714595efe','19aef8fb18c3db46','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058640a9097','ba652373142df99b','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000590a722595','816d32e018860b3f','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/txeqgej7',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005a2e96a5a5','c5b7cb4c5beb8b8b','mention','By day','Bob mentioned you.','/games/txeqgej7/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b6c7d0d83','e918159cac2f6305','role','Over','Your role is ready. Read it, and confirm that you have.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c725dfd3b','b4956ec65cbe30c6','role','Over','Your role is ready. Read it, and confirm that you have.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d747f8775','c5b7cb4c5beb8b8b','role','Over','Your role is ready. Read it, and confirm that you have.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e28addcf2','ff670a86e9fc6a96','role','Over','Your role is ready. Read it, and confirm that you have.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f8f29bfb6','f0f10f7168344aae','role','Over','Your role is ready. Read it, and confirm that you have.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060d948bba8','816d32e018860b3f','phase','Over','Pregame has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000612df79a19','e918159cac2f6305','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062c0660f6a','b4956ec65cbe30c6','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000637f222bbf','c5b7cb4c5beb8b8b','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000064f1f1027d','ff670a86e9fc6a96','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000065b9e34c15','f0f10f7168344aae','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006697310eda','816d32e018860b3f','phase','Over','Night 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006798c93a6e','e918159cac2f6305','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000068026e431a','b4956ec65cbe30c6','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006952287495','c5b7cb4c5beb8b8b','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006abf377041','ff670a86e9fc6a96','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006be825482c','f0f10f7168344aae','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006cf0875b9a','816d32e018860b3f','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006d143e4ebc','e918159cac2f6305','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e24c29980','b4956ec65cbe30c6','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ff19bbf83','c5b7cb4c5beb8b8b','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000702b2bc5af','ff670a86e9fc6a96','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000713accf166','f0f10f7168344aae','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072c49cf583','816d32e018860b3f','phase','Over','Bob (Hacker) was banned; the Users win.','/games/43ywq9zm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000733c7fa59c','e918159cac2f6305','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000745eefe779','b4956ec65cbe30c6','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007527ebb6e1','c5b7cb4c5beb8b8b','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000761b2b6481','ff670a86e9fc6a96','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000772397c4cc','f0f10f7168344aae','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078d1ab2f21','816d32e018860b3f','phase','Pregame','Pregame has begun.','/games/dc47vydb',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000792de46374','e918159cac2f6305','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a28d653da','b4956ec65cbe30c6','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007bbdd18dab','c5b7cb4c5beb8b8b','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c97527106','816d32e018860b3f','phase','At night, with bots','Pregame has begun.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007dae4f3e76','e918159cac2f6305','phase','At night, with bots','Night 1 has begun.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e30034558','b4956ec65cbe30c6','phase','At night, with bots','Night 1 has begun.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007fc52c61a5','c5b7cb4c5beb8b8b','phase','At night, with bots','Night 1 has begun.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000800650ce98','816d32e018860b3f','phase','At night, with bots','Night 1 has begun.','/games/8a8sgdqe',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008182d2dffe','e918159cac2f6305','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008227cb8010','b4956ec65cbe30c6','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083d382a7c3','c5b7cb4c5beb8b8b','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008447dfea26','ff670a86e9fc6a96','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000085a3d9fa40','f0f10f7168344aae','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086d2b64108','816d32e018860b3f','phase','Paused','Pregame has begun.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008745f8eb63','b4956ec65cbe30c6','seat','Paused','Your seat has gone to Max.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008893a5be9c','ba652373142df99b','role','Paused','You take over from Bob. Your role is ready.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089a0145633','e918159cac2f6305','host','Paused','The host paused the game.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a5a3e561d','ba652373142df99b','host','Paused','The host paused the game.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b758df151','c5b7cb4c5beb8b8b','host','Paused','The host paused the game.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008cd49ef6d5','ff670a86e9fc6a96','host','Paused','The host paused the game.','/games/df3xfpc8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d20d5d9f1','f0f10f7168344aae','host','Paused','The host paused the game.','/games/df3xfpc8',1894007100.0,0);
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
INSERT INTO "posts" VALUES('zma2z6ye','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 17204ab0339d42672479eb77bb9963bf0ba0811683ba85a9d29380f36d626ce0.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 17204ab0339d42672479eb77bb9963bf0ba0811683ba85a9d29380f36d626ce0.</p>');
INSERT INTO "posts" VALUES('zma2z6ye','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('zma2z6ye','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('zma2z6ye','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('zma2z6ye','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('txeqgej7','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash f3a940de5d219358d0dfd50777c2a7d2b8e5af437c6f349903dd73a339f49479.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash f3a940de5d219358d0dfd50777c2a7d2b8e5af437c6f349903dd73a339f49479.</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Gus is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Gus is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',5,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',7,'Bob','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('txeqgej7','mafia',1,'Cy','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('txeqgej7','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',10,'Cy','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',11,'Bob','post','Day 2',1894007100.0,'I don''t trust @Cy.

**Vote: Cy**','<p>I don''t trust <span class="mention">@Cy</span>.</p>
<p><strong>Vote: Cy</strong></p>');
INSERT INTO "posts" VALUES('txeqgej7','thread',12,'Daystart','news','Day 2',1894007100.0,'Jo is away until 09 January, 09:05 UTC.','<p>Jo is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 2f5a084fa13ed7daf64625d16c0570165916f57fb7cbd0fdb414ff8da9804fcd.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 2f5a084fa13ed7daf64625d16c0570165916f57fb7cbd0fdb414ff8da9804fcd.</p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('43ywq9zm','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('43ywq9zm','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Bob (4): Ann, Cy, Dee, Eve
- Cy (1): Bob

Bob is banned with 4 of 5 possible votes.

Bob was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Cy, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Bob</strong> (4): Ann, Cy, Dee, Eve</li><li><strong>Cy</strong> (1): Bob</li></ul>
<p>Bob is banned with 4 of 5 possible votes.</p>
<p><strong>Bob</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Cy, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('gqhknsyq','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 72df8106050d87edd17eb5ea6713126a011fa5ce8fd53aaa5e11763dacb72225.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 72df8106050d87edd17eb5ea6713126a011fa5ce8fd53aaa5e11763dacb72225.</p>');
INSERT INTO "posts" VALUES('dc47vydb','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 3863482885c82782b17a0d5f3b9ba9a822a79f13e1beffbf6595b5fd16562282.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 3863482885c82782b17a0d5f3b9ba9a822a79f13e1beffbf6595b5fd16562282.</p>');
INSERT INTO "posts" VALUES('dc47vydb','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('8a8sgdqe','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash df318faf9e2685508a9b2160c559cd4237347168e6be378ae1585995e8a712b3.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash df318faf9e2685508a9b2160c559cd4237347168e6be378ae1585995e8a712b3.</p>');
INSERT INTO "posts" VALUES('8a8sgdqe','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('8a8sgdqe','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('df3xfpc8','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash eb8487b7aed630d36307f7f5e7a91ea61e65d10c22afa9921eb93d93d8f6bcea.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash eb8487b7aed630d36307f7f5e7a91ea61e65d10c22afa9921eb93d93d8f6bcea.</p>');
INSERT INTO "posts" VALUES('df3xfpc8','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('df3xfpc8','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('df3xfpc8','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('b4956ec65cbe30c6','first','cdcd595278e29fa67f695e14d767b85b475a4c0b2e05376eab59f7f9ac25035d','{"number": 11, "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('zma2z6ye','name = "mountainous"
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
INSERT INTO "setups" VALUES('txeqgej7','name = "c9pp"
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
INSERT INTO "setups" VALUES('43ywq9zm','name = "cb"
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
INSERT INTO "setups" VALUES('gqhknsyq','name = "cb"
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
INSERT INTO "setups" VALUES('dc47vydb','name = "cb"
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
INSERT INTO "setups" VALUES('8a8sgdqe','name = "cb"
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
INSERT INTO "setups" VALUES('df3xfpc8','name = "cb"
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
INSERT INTO "tokens" VALUES('b6961869ca961cec21a6876735b0a190103179516dfb0f70becf34b32ed61699','816d32e018860b3f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('c7b3789bcb71cb7e2d7ef9a339f025cf518992d686e3cb4fb69555c974126dfe','e918159cac2f6305','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('2c0e34be61f69311132e0febae19452ec1a2ae98d81ceb494a844151b8604d84','b4956ec65cbe30c6','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('afceead92b071b020c471f2ab6486d8203db1ec72094e99ee8f4f9ebab7f80a4','c5b7cb4c5beb8b8b','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('7aabc5563eea294ee575caf2787589bd304b575a521384871b4fb3c74de1d740','ff670a86e9fc6a96','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('ab825285a1b28e387ee6955e67a1d83dcc91a2518e1151a6afcb502b65d8d2fd','f0f10f7168344aae','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('0afa64e7c2ba45e237690950d8700b95897b5300e5bf7d90b304ecb93cc7bde7','74223551f8f9dfaa','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('ac7e64ebe8eae8b9dddee75526f1fb3714cbf429aec1a999cf2e208ad57cec8c','3f1b856542e3b6ab','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('508ae68514a0913291bcc4c67fbf13ce819fc43e289f51727aa061f9aa0bfd5d','35026e02ef3039ef','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('e2150ba4391c5ea90189083a4129619e092e1779cafc6a97d258e72346d4a039','4bc05bbee79d2ebe','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('28491e7db402acf61425b7f25871e767033c46c84c6a0b2d978c0d573184b53a','9ae41b011ed231c0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('c2adb075ae6568e468668a1dbd08d4e2d9918643893c4c864c100c06ecc07316','cba8cf3007271f8f','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('d10783be7d5954c16d0b947060719efdb62a47e37a5f0dd8bbcbfd025f258bf3','19aef8fb18c3db46','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('cb92b00d11f0ff934f213ebe61cb31084b7aae9562154a47aaa95ec7ee3d91d3','ba652373142df99b','api','',1894007100.0,1901783100.0);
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
