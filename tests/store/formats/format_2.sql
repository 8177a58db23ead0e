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
INSERT INTO "accounts" VALUES('22c53a1fd28aca0f','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$vxnPZPxY1LmsEFG0RiOGGA$q3w8MP3mEbyM0/XS7MrZKfwCSKOx/CLeO/nf4YABUj8',NULL,0,1,'qf8xZ9bkvkmwAEqcWyr0w9Yp',0,1894006800.0);
INSERT INTO "accounts" VALUES('c899aaf5ff0b601e','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$i15/wXzxnfBL38UI6RnfqA$2VFD3CwUMxIZGn9O0e+E8khf2vW1Be3EaSbytgSNAag',NULL,0,1,'VNzdd5nuRuX6vvvEoIFTT6Sc',0,1894006800.0);
INSERT INTO "accounts" VALUES('0ab514ffc275c0a9','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$DO8HIJPcUXXH+CZ8OdgMCw$vaz9S6rcYQ4ZtxFjBiJgTsekFljhBYJFH9tYJgSb9Wg',NULL,0,1,'13e_nyAxhncgEQcJnAMlumJc',0,1894006800.0);
INSERT INTO "accounts" VALUES('674dae831ba28c1c','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$4qsJDB7UVDCczPhKSfVE+g$lukzfhNyspStszEgYrVI2qTQWC0LNFYmYEkDOmre+5Y',NULL,0,1,'d_ojKfVX1-LIkwRLF_1Q4fu7',0,1894006800.0);
INSERT INTO "accounts" VALUES('ea7e2e81db0af36c','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$aMjGCYib1aV+JglK65uhQA$IuZJOnIPcbXR+ghrspA6Ms3SAwON+PewEH3eKpht7ic',NULL,0,1,'Nx6R4w6mVhiV_8Cacvh8D4MP',0,1894006800.0);
INSERT INTO "accounts" VALUES('fba208454f261f27','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$lsmsnR749RHPAEdQIs/o/g$HYlsjoVaXhVGxHtz2Y6to77kCQrsuG12beZZYuyizvc',NULL,0,1,'v6ngl44fadSkvZ-bMbAq-3WJ',0,1894006800.0);
INSERT INTO "accounts" VALUES('1d4ea267d51578e0','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$DcLAW5SYAevUERiSjFLaHQ$cc86UhSTEKEHdZpBGNwXkPJm9IkgDLJQX2gwxuv4QX0',NULL,0,1,'WElSragG-SP3RltVynMl2dgD',0,1894007100.0);
INSERT INTO "accounts" VALUES('816305f8e178d8fd','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$+HUbjD/1BxSltIyNXshFNg$+Nt/SebdYWADJw9iBOWfiNqDXRT1rOe9Htdkk/hsi4g',NULL,0,1,'B267uZtDrFddSIcM7h4jRDu0',0,1894007100.0);
INSERT INTO "accounts" VALUES('59c8d72999353a75','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$z1dGhNktlvfNp/fS/Vrt3g$6cjJpzXJn2jdFx1Q9TbtGfvPFSGCozQDCGKTnJFTgC4',NULL,0,1,'6gFmovRjQ5EspUjKdWb1QMTh',0,1894007100.0);
INSERT INTO "accounts" VALUES('3adbb5332caccdf2','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$br41vEWRwlIzp+o0x4W0sQ$c5ieokbNTqk5FBHrjIAW+psjPpi4Lwn2liW+gOn6+UU',NULL,0,1,'qYss5eiASNc6T6Voc80StF67',0,1894007100.0);
INSERT INTO "accounts" VALUES('af57f3afd7efe2b2','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$ak1QVQrwT70ApvBFRp5zzQ$adb92MiEQhI16otj7lL4PCn0hjHNtzEzJ6CdQK4pEho',NULL,0,1,'G8YZiTQZmJOMGoighnFkQYsA',0,1894007100.0);
INSERT INTO "accounts" VALUES('8548b37546fcb40e','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$ckEOxQRkUzDaKhp7AdAtQQ$rcUeNTB6IW+nhb1Y8jvuBcGoIF0+cNmDyPq9Bd0sLhA',NULL,0,1,'80VZ0t8wiekCuqBYgXSCMhkG',0,1894007100.0);
INSERT INTO "accounts" VALUES('fbc6131efcf74d5d','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$PAjJb5HtgswHLtLtsg9IeA$jHsfvXrHaWJIvpQWmexNmv1b8qd9IGO8jg68pf0gxGo',NULL,0,1,'WGEX-hWw_-aGU03yOemeRnKI',0,1894007100.0);
INSERT INTO "accounts" VALUES('2f28336c7ec0adfa','Max','max','$argon2id$v=19$m=19456,t=2,p=1$cTQ2fweCQIcz/+cpZv0fdQ$P/t7vit6hiAgoXdfNNQ7iaRmwcY4rhl3anStJG8dKn4',NULL,0,1,'Dny1O3Hj44fWHiu0QtD_FLdq',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('9d3ushyw','8548b37546fcb40e','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('qfn89zd2',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"b79c62f8d5ee197f93ed58f427708549"}');
INSERT INTO "events" VALUES('qfn89zd2',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('qfn89zd2',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('qfn89zd2',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('qfn89zd2',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('qfn89zd2',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('qfn89zd2',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('qfn89zd2',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('qfn89zd2',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('qfn89zd2',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('qfn89zd2',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('qfn89zd2',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('qfn89zd2',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('qfn89zd2',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('qfn89zd2',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('qfn89zd2',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('qfn89zd2',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('qfn89zd2',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('qfn89zd2',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('qfn89zd2',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('9d3ushyw',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","Serial Killer","Doctor","Vanilla Townie","Vanilla Townie","Mafia Roleblocker","Innocent Child","Mafia Goon","Vanilla Townie","Mafia Goon","1-Shot Cop","Vanilla Townie","1-Shot Vigilante"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"22d4bd49c7454d3bf05d23f6081d8b55"}');
INSERT INTO "events" VALUES('9d3ushyw',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('9d3ushyw',2,3,'Chose','{"seat":1,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('9d3ushyw',3,3,'Readied','{"seat":10,"ready":true}');
INSERT INTO "events" VALUES('9d3ushyw',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('9d3ushyw',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('9d3ushyw',6,4,'Announced','{"seat":6,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('9d3ushyw',7,5,'Voted','{"seat":10,"target":7}');
INSERT INTO "events" VALUES('9d3ushyw',8,6,'Unvoted','{"seat":10}');
INSERT INTO "events" VALUES('9d3ushyw',9,7,'Claimed','{"step":1,"seat":10,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('9d3ushyw',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('9d3ushyw',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('9d3ushyw',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('9d3ushyw',13,8,'Ordered','{"seat":2,"verb":"protect","team":[],"target":10}');
INSERT INTO "events" VALUES('9d3ushyw',14,8,'Ordered','{"seat":7,"verb":"kill","team":[5,7,9],"target":0}');
INSERT INTO "events" VALUES('9d3ushyw',15,8,'Withdrew','{"seat":7,"verb":"kill","team":[5,7,9],"replaced":false}');
INSERT INTO "events" VALUES('9d3ushyw',16,8,'Passed','{"seat":7}');
INSERT INTO "events" VALUES('9d3ushyw',17,8,'Ordered','{"seat":7,"verb":"kill","team":[5,7,9],"target":1}');
INSERT INTO "events" VALUES('9d3ushyw',18,8,'Ordered','{"seat":1,"verb":"kill","team":[],"target":0}');
INSERT INTO "events" VALUES('9d3ushyw',19,8,'Ordered','{"seat":10,"verb":"investigate","team":[],"target":7}');
INSERT INTO "events" VALUES('9d3ushyw',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('9d3ushyw',21,9,'VestBroke','{"seat":1}');
INSERT INTO "events" VALUES('9d3ushyw',22,9,'Acted','{"step":2,"seat":1,"verb":"kill","target":0,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('9d3ushyw',23,9,'Acted','{"step":2,"seat":2,"verb":"protect","target":10,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('9d3ushyw',24,9,'Acted','{"step":2,"seat":7,"verb":"kill","target":1,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('9d3ushyw',25,9,'Acted','{"step":2,"seat":10,"verb":"investigate","target":7,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('9d3ushyw',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('9d3ushyw',27,9,'Learned','{"seat":10,"step":2,"verb":"investigate","effect":"investigate","target":7,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('9d3ushyw',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('9d3ushyw',29,11,'Voted','{"seat":10,"target":7}');
INSERT INTO "events" VALUES('ex9vpr24',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","Hacker","User","User","Mod"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"d1b218ef7c741bf1ebb13197f74e20b8"}');
INSERT INTO "events" VALUES('ex9vpr24',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('ex9vpr24',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('ex9vpr24',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('ex9vpr24',4,3,'Ordered','{"seat":1,"verb":"hack","team":[1],"target":4}');
INSERT INTO "events" VALUES('ex9vpr24',5,3,'Ordered','{"seat":0,"verb":"save","team":[],"target":4}');
INSERT INTO "events" VALUES('ex9vpr24',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('ex9vpr24',7,4,'Acted','{"step":1,"seat":0,"verb":"save","target":4,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('ex9vpr24',8,4,'Acted','{"step":1,"seat":1,"verb":"hack","target":4,"outcome":"protected","by":[0],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('ex9vpr24',9,4,'Saved','{"step":1,"seat":4}');
INSERT INTO "events" VALUES('ex9vpr24',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('ex9vpr24',11,5,'Voted','{"seat":0,"target":1}');
INSERT INTO "events" VALUES('ex9vpr24',12,6,'Voted','{"seat":1,"target":4}');
INSERT INTO "events" VALUES('ex9vpr24',13,7,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('ex9vpr24',14,8,'Voted','{"seat":3,"target":1}');
INSERT INTO "events" VALUES('ex9vpr24',15,9,'Voted','{"seat":4,"target":1}');
INSERT INTO "events" VALUES('ex9vpr24',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('ex9vpr24',17,10,'DayEnded','{"step":2,"votes":[[0,1],[1,4],[2,1],[3,1],[4,1]],"living":[0,1,2,3,4],"needed":3,"choice":1,"how":"host"}');
INSERT INTO "events" VALUES('ex9vpr24',18,10,'Died','{"step":2,"seat":1,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('ex9vpr24',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,2,3,4],"sharers":[0,2,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('wsesxxwv',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Hacker","User","User","User","User","User","User","Hacker","User","User","User","Norton","Mod"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"c2f79c8c4036508571e7053c6af8d5fc"}');
INSERT INTO "events" VALUES('wsesxxwv',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('wsesxxwv',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('wsesxxwv',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('wsesxxwv',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('wsesxxwv',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('wsesxxwv',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('wsesxxwv',7,5,'Voted','{"seat":10,"target":9}');
INSERT INTO "events" VALUES('wsesxxwv',8,6,'Lapsed','{"voters":[10],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('wsesxxwv',9,6,'Died','{"step":2,"seat":9,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('c9dusu98',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Mod","Norton","User","Hacker","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"28e22d5eb62503dc6790aca5668f8445"}');
INSERT INTO "events" VALUES('c9dusu98',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('e5fnts2x',0,2,'Dealt','{"names":["Ann","Bob","Cy","Junco","Kakapo","Toucan","Teal","Kestrel","Dodo"],"roles":["User","Mod","User","User","User","Hacker","Hacker","User","Norton"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"e9b90744e0d7a851323c4762af458f1a"}');
INSERT INTO "events" VALUES('e5fnts2x',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('e5fnts2x',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('e5fnts2x',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('x8nrur2z',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Hacker","Mod","Norton"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"25badeee3a6330146543bb46df608126"}');
INSERT INTO "events" VALUES('x8nrur2z',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('x8nrur2z',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('x8nrur2z',3,4,'HostActed','{"act":"pause","text":""}');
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
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('qfn89zd2',10,'Near a draw','Mountainous',0,NULL,'b79c62f8d5ee197f93ed58f427708549','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('9d3ushyw',37,'By day','C9++',1300,13,'22d4bd49c7454d3bf05d23f6081d8b55','22c53a1fd28aca0f','Hope',NULL,NULL,'22c53a1fd28aca0f',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[2, "protect", 10]]',0,'[]',0);
INSERT INTO "games" VALUES('ex9vpr24',17,'Over','CB Mafia',500,NULL,'d1b218ef7c741bf1ebb13197f74e20b8','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('wsesxxwv',19,'After a modkill','CB Mafia',0,NULL,'c2f79c8c4036508571e7053c6af8d5fc','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('npkfagr7',3,'Sign-ups','CB Mafia',0,NULL,'915481ec6ad9575815b6fced1468b6d2','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,'f4z1c6QXpGVccQx2',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('c9dusu98',7,'Pregame','CB Mafia',0,NULL,'28e22d5eb62503dc6790aca5668f8445','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('e5fnts2x',6,'At night, with bots','CB Mafia',0,NULL,'e9b90744e0d7a851323c4762af458f1a','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0);
INSERT INTO "games" VALUES('x8nrur2z',10,'Paused','CB Mafia',0,NULL,'25badeee3a6330146543bb46df608126','22c53a1fd28aca0f','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0);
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
INSERT INTO "members" VALUES('qfn89zd2',1,'c899aaf5ff0b601e','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qfn89zd2',2,'0ab514ffc275c0a9','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qfn89zd2',3,'674dae831ba28c1c','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qfn89zd2',4,'ea7e2e81db0af36c','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qfn89zd2',5,'fba208454f261f27','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',2,'0ab514ffc275c0a9','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',4,'ea7e2e81db0af36c','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',5,'fba208454f261f27','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',6,'1d4ea267d51578e0','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',7,'816305f8e178d8fd','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',8,'59c8d72999353a75','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',9,'3adbb5332caccdf2','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',10,'af57f3afd7efe2b2','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',11,'8548b37546fcb40e','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',12,'fbc6131efcf74d5d','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('9d3ushyw',13,'2f28336c7ec0adfa','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('ex9vpr24',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account');
INSERT INTO "members" VALUES('ex9vpr24',2,'0ab514ffc275c0a9','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account');
INSERT INTO "members" VALUES('ex9vpr24',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('ex9vpr24',4,'ea7e2e81db0af36c','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('ex9vpr24',5,'fba208454f261f27','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account');
INSERT INTO "members" VALUES('wsesxxwv',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',2,'0ab514ffc275c0a9','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',4,'ea7e2e81db0af36c','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',5,'fba208454f261f27','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',6,'1d4ea267d51578e0','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',7,'816305f8e178d8fd','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',8,'59c8d72999353a75','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',9,'3adbb5332caccdf2','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',10,'af57f3afd7efe2b2','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',11,'8548b37546fcb40e','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',12,'fbc6131efcf74d5d','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('wsesxxwv',13,'2f28336c7ec0adfa','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('npkfagr7',1,'c899aaf5ff0b601e','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('npkfagr7',2,'0ab514ffc275c0a9','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c9dusu98',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c9dusu98',2,'0ab514ffc275c0a9','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c9dusu98',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c9dusu98',4,'ea7e2e81db0af36c','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c9dusu98',5,'fba208454f261f27','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('e5fnts2x',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('e5fnts2x',2,'0ab514ffc275c0a9','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('e5fnts2x',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('e5fnts2x',4,NULL,'Junco','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('e5fnts2x',5,NULL,'Kakapo','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('e5fnts2x',6,NULL,'Toucan','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('e5fnts2x',7,NULL,'Teal','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('e5fnts2x',8,NULL,'Kestrel','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('e5fnts2x',9,NULL,'Dodo','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('x8nrur2z',1,'c899aaf5ff0b601e','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('x8nrur2z',2,'0ab514ffc275c0a9','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('x8nrur2z',3,'674dae831ba28c1c','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('x8nrur2z',4,'ea7e2e81db0af36c','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('x8nrur2z',5,'fba208454f261f27','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('x8nrur2z',6,'2f28336c7ec0adfa','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('9d3ushyw','8548b37546fcb40e','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000e08eae6b','c899aaf5ff0b601e','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001a003a79d','0ab514ffc275c0a9','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002600e73ba','674dae831ba28c1c','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000030702f58c','ea7e2e81db0af36c','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000496859cf6','fba208454f261f27','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000005fed479d9','22c53a1fd28aca0f','phase','Near a draw','Pregame has begun.','/games/qfn89zd2',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000062f4a8e49','c899aaf5ff0b601e','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007d49af6ea','0ab514ffc275c0a9','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000855bb32e7','674dae831ba28c1c','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009a86117ef','ea7e2e81db0af36c','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a4da7f0c1','fba208454f261f27','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b1a7101d2','22c53a1fd28aca0f','phase','Near a draw','Day 1 has begun.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ce91fe0c5','c899aaf5ff0b601e','strike','Near a draw','You have a strike for not confirming your role.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d58870763','0ab514ffc275c0a9','strike','Near a draw','You have a strike for not confirming your role.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e6067b12b','674dae831ba28c1c','strike','Near a draw','You have a strike for not confirming your role.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fa458a252','ea7e2e81db0af36c','strike','Near a draw','You have a strike for not confirming your role.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000010eae157c3','fba208454f261f27','strike','Near a draw','You have a strike for not confirming your role.','/games/qfn89zd2',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000119df65d3d','c899aaf5ff0b601e','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001206bf1b5f','0ab514ffc275c0a9','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001342e303c1','674dae831ba28c1c','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001475658d6e','ea7e2e81db0af36c','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000015f3fcddac','fba208454f261f27','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000163f2869f1','22c53a1fd28aca0f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000171b0f6bb5','c899aaf5ff0b601e','strike','Near a draw','You have a strike for not voting.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000188c0a1a89','0ab514ffc275c0a9','strike','Near a draw','You have a strike for not voting.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019f8f607c4','674dae831ba28c1c','strike','Near a draw','You have a strike for not voting.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a2477c072','ea7e2e81db0af36c','strike','Near a draw','You have a strike for not voting.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bc3d240c5','fba208454f261f27','strike','Near a draw','You have a strike for not voting.','/games/qfn89zd2',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c1adc697f','c899aaf5ff0b601e','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001db5e02b2f','0ab514ffc275c0a9','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e8c620667','674dae831ba28c1c','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fdc029a8a','ea7e2e81db0af36c','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002055915d59','fba208454f261f27','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002131826809','22c53a1fd28aca0f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/qfn89zd2',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000022d8388c00','c899aaf5ff0b601e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000231b17d831','0ab514ffc275c0a9','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000241c55457e','674dae831ba28c1c','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025d5c0c8fd','ea7e2e81db0af36c','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026f531d99c','fba208454f261f27','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000276d13e766','1d4ea267d51578e0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000288bf499a4','816305f8e178d8fd','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002977d5393b','59c8d72999353a75','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002add107c79','3adbb5332caccdf2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002bdff99d02','af57f3afd7efe2b2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c28c14e59','8548b37546fcb40e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002d678f4218','fbc6131efcf74d5d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002efa9360a6','2f28336c7ec0adfa','role','By day','Your role is ready. Read it, and confirm that you have.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f178450eb','22c53a1fd28aca0f','phase','By day','Pregame has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003029b68732','c899aaf5ff0b601e','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003120900b42','0ab514ffc275c0a9','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000032ce6b6d0f','674dae831ba28c1c','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000033f6be0053','ea7e2e81db0af36c','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034f01a2c78','fba208454f261f27','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035abbd3c84','1d4ea267d51578e0','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000364f5ac64c','816305f8e178d8fd','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000037334be3a6','59c8d72999353a75','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003815663f3b','3adbb5332caccdf2','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000393f1d636b','af57f3afd7efe2b2','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003aec6f2b60','8548b37546fcb40e','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bceec9a68','fbc6131efcf74d5d','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003c92e8640c','2f28336c7ec0adfa','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d27724355','22c53a1fd28aca0f','phase','By day','Day 1 has begun; Gus is confirmed as an Innocent Child.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e29fb2287','c899aaf5ff0b601e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f9f82dbe3','0ab514ffc275c0a9','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004023741259','674dae831ba28c1c','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000041a398c0d4','ea7e2e81db0af36c','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000424800b485','fba208454f261f27','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000043f91d3b07','1d4ea267d51578e0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004454df3293','816305f8e178d8fd','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045a27c7621','59c8d72999353a75','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046fb617fb3','3adbb5332caccdf2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047c4c2d778','af57f3afd7efe2b2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048d70ed685','8548b37546fcb40e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000496bf27060','fbc6131efcf74d5d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a26ce5f3c','2f28336c7ec0adfa','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b686fd48e','22c53a1fd28aca0f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ca712e6f8','c899aaf5ff0b601e','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004daa1bb68e','0ab514ffc275c0a9','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e51d73c16','674dae831ba28c1c','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f8520fd1a','ea7e2e81db0af36c','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050225c89a9','fba208454f261f27','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051de40a80d','1d4ea267d51578e0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005284296db4','816305f8e178d8fd','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000537dc8beb2','59c8d72999353a75','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054072ab676','3adbb5332caccdf2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055cf5b4fc4','af57f3afd7efe2b2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000563cffb97a','8548b37546fcb40e','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000577e008f9c','fbc6131efcf74d5d','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058f5434fc4','2f28336c7ec0adfa','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059457110cf','22c53a1fd28aca0f','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/9d3ushyw',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ab249120a','59c8d72999353a75','mention','By day','Kit mentioned you.','/games/9d3ushyw/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b5c67883b','c899aaf5ff0b601e','role','Over','Your role is ready. Read it, and confirm that you have.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c9c616da5','0ab514ffc275c0a9','role','Over','Your role is ready. Read it, and confirm that you have.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d6aab5c69','674dae831ba28c1c','role','Over','Your role is ready. Read it, and confirm that you have.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e87642bd1','ea7e2e81db0af36c','role','Over','Your role is ready. Read it, and confirm that you have.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f65d2673c','fba208454f261f27','role','Over','Your role is ready. Read it, and confirm that you have.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006071802289','22c53a1fd28aca0f','phase','Over','Pregame has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061d86c24e4','c899aaf5ff0b601e','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062757c6eb7','0ab514ffc275c0a9','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006378a5f5be','674dae831ba28c1c','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000646d54cd3c','ea7e2e81db0af36c','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000065cdf9ff2a','fba208454f261f27','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066066c918d','22c53a1fd28aca0f','phase','Over','Night 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000067847c20a8','c899aaf5ff0b601e','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000068ac950b78','0ab514ffc275c0a9','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000069f8f8887c','674dae831ba28c1c','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ae25fb574','ea7e2e81db0af36c','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b0729624d','fba208454f261f27','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006cc86917f1','22c53a1fd28aca0f','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006d19a50ff3','c899aaf5ff0b601e','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ed9e311f0','0ab514ffc275c0a9','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006fa873bd00','674dae831ba28c1c','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007044ef0421','ea7e2e81db0af36c','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071ecfb29e4','fba208454f261f27','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000728983cc56','22c53a1fd28aca0f','phase','Over','Bob (Hacker) was banned; the Users win.','/games/ex9vpr24',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000731c51184c','c899aaf5ff0b601e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000741daa1448','0ab514ffc275c0a9','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007542d4bedf','674dae831ba28c1c','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007646a27f46','ea7e2e81db0af36c','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000775a4e2ddc','fba208454f261f27','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078e8821adf','1d4ea267d51578e0','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079f083ac52','816305f8e178d8fd','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a65bdeda6','59c8d72999353a75','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007bf53518cf','3adbb5332caccdf2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c2409bf45','af57f3afd7efe2b2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007db6341aad','8548b37546fcb40e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e6d7cf4f8','fbc6131efcf74d5d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f4941115a','2f28336c7ec0adfa','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000807c89a023','22c53a1fd28aca0f','phase','After a modkill','Pregame has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081580174c2','c899aaf5ff0b601e','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000082681208f5','0ab514ffc275c0a9','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083018f0dd3','674dae831ba28c1c','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000848fe9e030','ea7e2e81db0af36c','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000853e4f80c5','fba208454f261f27','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086f8df29b1','1d4ea267d51578e0','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087459fd1b5','816305f8e178d8fd','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008811b5be29','59c8d72999353a75','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089b7c91edd','3adbb5332caccdf2','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a4eec1f69','af57f3afd7efe2b2','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b64e9f018','8548b37546fcb40e','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c1437d3c8','fbc6131efcf74d5d','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008dc5c392b8','2f28336c7ec0adfa','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e9ee736e0','22c53a1fd28aca0f','phase','After a modkill','Night 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f9d12aee3','c899aaf5ff0b601e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009095633cdc','0ab514ffc275c0a9','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009134859416','674dae831ba28c1c','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092c3ef086e','ea7e2e81db0af36c','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093adfa31a1','fba208454f261f27','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000948345235c','1d4ea267d51578e0','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095cc0caa37','816305f8e178d8fd','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009601af3fbf','59c8d72999353a75','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009782d8c13d','3adbb5332caccdf2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009870fdec3d','af57f3afd7efe2b2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000994123b8f2','8548b37546fcb40e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a7c05dbb2','fbc6131efcf74d5d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b528ceead','2f28336c7ec0adfa','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009c498fc30e','22c53a1fd28aca0f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d9023c2f7','c899aaf5ff0b601e','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ebf965670','0ab514ffc275c0a9','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f4b20210b','674dae831ba28c1c','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a070eb526e','ea7e2e81db0af36c','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a166b1eee4','fba208454f261f27','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a20447caac','1d4ea267d51578e0','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a3dfc1b402','816305f8e178d8fd','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a46c289225','59c8d72999353a75','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a5834d9b36','3adbb5332caccdf2','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a64b857c5e','af57f3afd7efe2b2','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a78b4b7fad','8548b37546fcb40e','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a82356a723','fbc6131efcf74d5d','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a98a526876','2f28336c7ec0adfa','host','After a modkill','Jo (User) was modkilled.','/games/wsesxxwv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aa2ec63359','c899aaf5ff0b601e','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab9dd1b987','0ab514ffc275c0a9','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000acd5a03db7','674dae831ba28c1c','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad25b81173','ea7e2e81db0af36c','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aec9a1451a','fba208454f261f27','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af6f5bd12d','22c53a1fd28aca0f','phase','Pregame','Pregame has begun.','/games/c9dusu98',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b04cc1789d','c899aaf5ff0b601e','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b12d9ae2ba','0ab514ffc275c0a9','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b263ed0818','674dae831ba28c1c','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b355211b7b','22c53a1fd28aca0f','phase','At night, with bots','Pregame has begun.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b499fc5748','c899aaf5ff0b601e','phase','At night, with bots','Night 1 has begun.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5899d8c02','0ab514ffc275c0a9','phase','At night, with bots','Night 1 has begun.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b658a3e6b0','674dae831ba28c1c','phase','At night, with bots','Night 1 has begun.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b710277739','22c53a1fd28aca0f','phase','At night, with bots','Night 1 has begun.','/games/e5fnts2x',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b8bc39a89f','c899aaf5ff0b601e','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b90dea0e12','0ab514ffc275c0a9','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bae11dd759','674dae831ba28c1c','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb0c8e0575','ea7e2e81db0af36c','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bcc44c5186','fba208454f261f27','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bda26b9f32','22c53a1fd28aca0f','phase','Paused','Pregame has begun.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bebf695c80','0ab514ffc275c0a9','seat','Paused','Your seat has gone to Max.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf25b12bc3','2f28336c7ec0adfa','role','Paused','You take over from Bob. Your role is ready.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0e1662d59','c899aaf5ff0b601e','host','Paused','The host paused the game.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c169fdd036','2f28336c7ec0adfa','host','Paused','The host paused the game.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2872a7722','674dae831ba28c1c','host','Paused','The host paused the game.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c3e2750110','ea7e2e81db0af36c','host','Paused','The host paused the game.','/games/x8nrur2z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c42de23ea2','fba208454f261f27','host','Paused','The host paused the game.','/games/x8nrur2z',1894007100.0,0);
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
INSERT INTO "plans" VALUES('qfn89zd2','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('9d3ushyw','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('ex9vpr24','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('wsesxxwv','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('npkfagr7','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('c9dusu98','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('e5fnts2x','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('x8nrur2z','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"informed":false,"review_seconds":null}');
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
INSERT INTO "posts" VALUES('qfn89zd2','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 7dbbfb722fd3fcdf8f010b5c1baf3b21f80db11dbdae999cc399e3a81f5928b5.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 7dbbfb722fd3fcdf8f010b5c1baf3b21f80db11dbdae999cc399e3a81f5928b5.</p>');
INSERT INTO "posts" VALUES('qfn89zd2','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('qfn89zd2','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('qfn89zd2','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('qfn89zd2','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('9d3ushyw','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 07fdac119eb2000882a49d9c7ae63a09c7a016d2f38ff58c04e12483fb91feef.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 07fdac119eb2000882a49d9c7ae63a09c7a016d2f38ff58c04e12483fb91feef.</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Gus is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Gus is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Hal[/b]','<p><span class="vote">Vote: Hal</span></p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',6,'Kit','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',7,'Kit','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('9d3ushyw','mafia',1,'Hal','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('9d3ushyw','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',10,'Hal','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',11,'Kit','post','Day 2',1894007100.0,'I don''t trust @Hal.

**Vote: Hal**','<p>I don''t trust <span class="mention">@Hal</span>.</p>
<p><strong>Vote: Hal</strong></p>');
INSERT INTO "posts" VALUES('9d3ushyw','thread',12,'Daystart','news','Day 2',1894007100.0,'Cy is away until 09 January, 09:05 UTC.','<p>Cy is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash b18a4f1ebd7b628c87d59e6378ad963d915d080fdb2188e8a8292006e2876c00.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash b18a4f1ebd7b628c87d59e6378ad963d915d080fdb2188e8a8292006e2876c00.</p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Eve was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Eve was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('ex9vpr24','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Bob (4): Ann, Cy, Dee, Eve
- Eve (1): Bob

Bob is banned with 4 of 5 possible votes.

Bob was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Cy, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Bob</strong> (4): Ann, Cy, Dee, Eve</li><li><strong>Eve</strong> (1): Bob</li></ul>
<p>Bob is banned with 4 of 5 possible votes.</p>
<p><strong>Bob</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Cy, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('wsesxxwv','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 0dd642ec1ec8717ea95a9d8beda544caf64017a3aa39afb4e9e171746f23f9e8.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0dd642ec1ec8717ea95a9d8beda544caf64017a3aa39afb4e9e171746f23f9e8.</p>');
INSERT INTO "posts" VALUES('wsesxxwv','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('wsesxxwv','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('wsesxxwv','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('wsesxxwv','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Jo[/b]','<p><span class="vote">Vote: Jo</span></p>');
INSERT INTO "posts" VALUES('wsesxxwv','thread',6,'Daystart','news','Day 1',1894007100.0,'Jo was modkilled. They were a User.','<p><strong>Jo</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('npkfagr7','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 1d4cec29eda491b1800c3b4528baab7679f6106ba49637c52d57c6b9592680f5.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 1d4cec29eda491b1800c3b4528baab7679f6106ba49637c52d57c6b9592680f5.</p>');
INSERT INTO "posts" VALUES('c9dusu98','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 79206b85de15d0d72650b294b6a82de05bd34c52298f927ced9b6e66cb46609e.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 79206b85de15d0d72650b294b6a82de05bd34c52298f927ced9b6e66cb46609e.</p>');
INSERT INTO "posts" VALUES('c9dusu98','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('e5fnts2x','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 2d1d8b98be9895192cbecda9ccaff4020537b5148b5d6b91f7688433f71656fc.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 2d1d8b98be9895192cbecda9ccaff4020537b5148b5d6b91f7688433f71656fc.</p>');
INSERT INTO "posts" VALUES('e5fnts2x','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('e5fnts2x','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('x8nrur2z','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 4e2a641134cff16bcf303e78bd068b336cfb2f8a4436758366e11f2fbca552fd.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 4e2a641134cff16bcf303e78bd068b336cfb2f8a4436758366e11f2fbca552fd.</p>');
INSERT INTO "posts" VALUES('x8nrur2z','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('x8nrur2z','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('x8nrur2z','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('8548b37546fcb40e','first','b6ea8aba55fd11a9bdb91ceb32f6f9426ebba4b9171cfd6e205c069fc553e18e','{"number": 11, "receipt": "Your vote is for Hal.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('qfn89zd2','name = "mountainous"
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
INSERT INTO "setups" VALUES('9d3ushyw','name = "c9pp"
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
INSERT INTO "setups" VALUES('ex9vpr24','name = "cb"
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
INSERT INTO "setups" VALUES('wsesxxwv','name = "cb"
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
INSERT INTO "setups" VALUES('npkfagr7','name = "cb"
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
INSERT INTO "setups" VALUES('c9dusu98','name = "cb"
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
INSERT INTO "setups" VALUES('e5fnts2x','name = "cb"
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
INSERT INTO "setups" VALUES('x8nrur2z','name = "cb"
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
INSERT INTO "tokens" VALUES('e3a7a6a806c3220c53b196d7918b29ff9357a095fc2f3b730b554fddbe854de7','22c53a1fd28aca0f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f3405c75f7ee037d1f3ebf95df017382942471784c08a9158ad605fd1a18e07d','c899aaf5ff0b601e','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('554148c18366a5a054263fc12f4e46c19c00e74f61ee9a307bb9942ac25941ea','0ab514ffc275c0a9','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('088a4b88ce62734b0dc2f3e91517f4e027896f39dd94ea9659be9e60491a0c99','674dae831ba28c1c','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('ab45382c9e8e1afaedb777fd2523b6fd60e6b7cab149e9f725d030ac2f206079','ea7e2e81db0af36c','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('d4b8c9861c8ac9d0f40a619d959ea3b7e669608feabfb7070d694d399c70baf4','fba208454f261f27','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('d9d2c0d3610dadacc66cda129d5dab838ce54168bde57b4248c8cefbe1853933','1d4ea267d51578e0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('4048c566f26e9538dd3a7b6ead8e0748f207e7a118885085816d43dd4d895233','816305f8e178d8fd','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('ae9666acb9a4673ddea1e15fa38b500d0b68692d4eebc2bdf738a872c8754c45','59c8d72999353a75','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('0b7f45937502a36fc9162f023c89ec8e91a1bd7c56414ce7dab47beb82eacc70','3adbb5332caccdf2','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('9a7ce9c722260cc5ac2b5d3964b48f4dd39d9974807e48a5cfc87de811b959d2','af57f3afd7efe2b2','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('c44df8296ce14df1e472d356df3c7a9cbdbf0e85722ca7c5adb702403a3eaf90','8548b37546fcb40e','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('aa58deda5c03ca0600d7acf410fe1d3ed0b4dee4a1136f94e9e894b1ed314243','fbc6131efcf74d5d','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('4ebe848b65e836f3889c2b9e66947dbeaaa874a66bb05fa3478542bb54685338','2f28336c7ec0adfa','api','',1894007100.0,1901783100.0);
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
