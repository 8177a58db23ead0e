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
INSERT INTO "accounts" VALUES('8d1c68636ef565e9','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$ei5YyFSXp6LOnCNKGFHdDQ$L3KRT6eyqPHeKgskSl/592AFS+ZbqahySw2b2k/EKRo',NULL,0,1,'WEz0me3qrh9ofa76pE6kC5Ca',0,1894006800.0);
INSERT INTO "accounts" VALUES('0d4e3ddf444c31b0','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$nbZlWOIJaoiAEdvGfInmPw$ZB9mQVrFvnbrevXaSihEOyCyaEcO6mYEhaemwEdW9jw',NULL,0,1,'eTgocC7hiohtBgITzn2vg7pe',0,1894006800.0);
INSERT INTO "accounts" VALUES('5c71421ff6c91a26','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$Mu55JbqYKhRSRe2RiUzM2Q$yjKwjd/LM42jqt1i+C/RxLERGb/vFQDY93CvqWT+AD8',NULL,0,1,'rgHvOFN5KWtgJcad59QiNOzp',0,1894006800.0);
INSERT INTO "accounts" VALUES('9e3ad89b0980323a','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$IYV1+rlnLTYpYUl4TMvHmA$RxdvzOfRvngCMB4pVwFbMSP7zQaRcgZCNeTdMykWwRM',NULL,0,1,'4xnd7GH8RVJJiYvvdFplos-o',0,1894006800.0);
INSERT INTO "accounts" VALUES('3c9260eee188edd0','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$/nXe1mbEKmfwYhgntE5Rpg$GbKZtS1M2Njjq0gcQrmxO4SKWJa5Aig91/e2Av7jNa8',NULL,0,1,'XEFl73h-moDjJLjWhDdS40Vt',0,1894006800.0);
INSERT INTO "accounts" VALUES('526115a60f80da0e','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$xsnY+vsxOHfDnZ4SVbnm8A$BqDOBWq6GiwbA+KDVRS8FJkt5bU7tY+v6Om1YryDtiI',NULL,0,1,'j86acmXt6g20zkJyrA5wrKij',0,1894006800.0);
INSERT INTO "accounts" VALUES('c191409e6166ab08','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$zn987CoWEK3Vxe/8hjw1eg$SnkrwoWJI9VAo8ODWytAX/ohH8YzDFf99I9b5MZ8cmA',NULL,0,1,'dsOp7XDN-etJ54vWU90WAs19',0,1894007100.0);
INSERT INTO "accounts" VALUES('c5e98e924242f7b0','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$FhSmaTd1l+MIrHrlm8cSPw$AMHQehMJBlli20QRIQLxNwzzOCinwQ5cKEJ+RHxWdGg',NULL,0,1,'DrMk9dxlDkUqVs36ZfDajFvS',0,1894007100.0);
INSERT INTO "accounts" VALUES('33c590e5746b7588','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$yCMwE9o3JCYTsbdjyxKQtw$4lHZSM1dLIVRFYFOmUAFvIRew6UfL+sufLTrsp74vIw',NULL,0,1,'1LmtWNnwmvF8qrvmhPeGHINC',0,1894007100.0);
INSERT INTO "accounts" VALUES('0b285bd35426f295','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$f1aHAiz12Wxz6JUAZvr5xg$3V6gVWgEe7fTjjNf/wQ7khS/w/re5aUfyIPXArBSvkw',NULL,0,1,'ZIUSR3enaW_hLcopDRcYwebl',0,1894007100.0);
INSERT INTO "accounts" VALUES('214dd197eb540337','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$f9QmZGcYinVT+7ZsNkYxlw$V9bIo7u6kNRnHCoux8kBu2OocwDHt/FzSRjdQA1uzxw',NULL,0,1,'fhFRvyGQTeJNUmQ5Vep2LVVw',0,1894007100.0);
INSERT INTO "accounts" VALUES('f5377403c50bac7d','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$R+k3m5uZ5lQ1Ntq3Rq01/A$thX4fpkN+QkhM1TL2PqNCk9HgKDU8LcZAGCJQSYhaLk',NULL,0,1,'NvzIFtG8Hz-t4qEbl41WO6Ob',0,1894007100.0);
INSERT INTO "accounts" VALUES('89bb2dfc1ef116bc','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$ERd5vBVx6UqUeGdle6klSQ$Wg0rfqd1B2TmWezYdPfZEzIMUEdei4o1s3JoZMGWV7k',NULL,0,1,'j_8EbZfpAb9vc2yFwyktwHSF',0,1894007100.0);
INSERT INTO "accounts" VALUES('7bf2120bbbab61fd','Max','max','$argon2id$v=19$m=19456,t=2,p=1$aRwtCTWIna5jqecpt8SvTA$bAOvQGQsWLU2OyEXin9kgc8fYH8RyZnSl6MMbRS8ITg',NULL,0,1,'h7h89wkDmKbIUFGNkBmEQvyX',0,1894007100.0);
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
INSERT INTO "bookmarks" VALUES('jywdp37v','3c9260eee188edd0','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('utadz994',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"ba7dfcea1e24e50a40910c6567e42334"}');
INSERT INTO "events" VALUES('utadz994',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('utadz994',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('utadz994',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('utadz994',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('utadz994',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('utadz994',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('utadz994',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('utadz994',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('utadz994',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('utadz994',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('utadz994',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('utadz994',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('utadz994',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('utadz994',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('utadz994',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('utadz994',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('utadz994',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('utadz994',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('utadz994',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('jywdp37v',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","1-Shot Cop","Mafia Roleblocker","Innocent Child","Vanilla Townie","Serial Killer","Doctor","Vanilla Townie","1-Shot Vigilante","Mafia Goon","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"0e2974416b93a74236bc8a2d39da3de2"}');
INSERT INTO "events" VALUES('jywdp37v',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('jywdp37v',2,3,'Chose','{"seat":7,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('jywdp37v',3,3,'Readied','{"seat":3,"ready":true}');
INSERT INTO "events" VALUES('jywdp37v',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('jywdp37v',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('jywdp37v',6,4,'Announced','{"seat":5,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('jywdp37v',7,5,'Voted','{"seat":3,"target":1}');
INSERT INTO "events" VALUES('jywdp37v',8,6,'Unvoted','{"seat":3}');
INSERT INTO "events" VALUES('jywdp37v',9,7,'Claimed','{"step":1,"seat":3,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('jywdp37v',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('jywdp37v',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('jywdp37v',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('jywdp37v',13,8,'Ordered','{"seat":8,"verb":"protect","target":3}');
INSERT INTO "events" VALUES('jywdp37v',14,8,'Ordered','{"seat":1,"verb":"kill","target":0}');
INSERT INTO "events" VALUES('jywdp37v',15,8,'Withdrew','{"seat":1,"verb":"kill","replaced":false}');
INSERT INTO "events" VALUES('jywdp37v',16,8,'Passed','{"seat":1}');
INSERT INTO "events" VALUES('jywdp37v',17,8,'Ordered','{"seat":1,"verb":"kill","target":7}');
INSERT INTO "events" VALUES('jywdp37v',18,8,'Ordered','{"seat":7,"verb":"kill","target":0}');
INSERT INTO "events" VALUES('jywdp37v',19,8,'Ordered','{"seat":3,"verb":"investigate","target":1}');
INSERT INTO "events" VALUES('jywdp37v',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('jywdp37v',21,9,'VestBroke','{"seat":7}');
INSERT INTO "events" VALUES('jywdp37v',22,9,'Acted','{"step":2,"seat":1,"verb":"kill","target":7,"outcome":"vest","by":[]}');
INSERT INTO "events" VALUES('jywdp37v',23,9,'Acted','{"step":2,"seat":3,"verb":"investigate","target":1,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('jywdp37v',24,9,'Acted','{"step":2,"seat":7,"verb":"kill","target":0,"outcome":"killed","by":[]}');
INSERT INTO "events" VALUES('jywdp37v',25,9,'Acted','{"step":2,"seat":8,"verb":"protect","target":3,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('jywdp37v',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('jywdp37v',27,9,'Learned','{"seat":3,"step":2,"verb":"investigate","target":1,"result":"Antitown"}');
INSERT INTO "events" VALUES('jywdp37v',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('jywdp37v',29,11,'Voted','{"seat":3,"target":1}');
INSERT INTO "events" VALUES('d4p3sq3g',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Norton","Mod","Hacker"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"5133058e2e4ee25d441259ac97674c4a"}');
INSERT INTO "events" VALUES('d4p3sq3g',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('d4p3sq3g',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('d4p3sq3g',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('d4p3sq3g',4,3,'Ordered','{"seat":4,"verb":"hack","target":3}');
INSERT INTO "events" VALUES('d4p3sq3g',5,3,'Ordered','{"seat":2,"verb":"save","target":3}');
INSERT INTO "events" VALUES('d4p3sq3g',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('d4p3sq3g',7,4,'Acted','{"step":1,"seat":2,"verb":"save","target":3,"outcome":"done","by":[]}');
INSERT INTO "events" VALUES('d4p3sq3g',8,4,'Acted','{"step":1,"seat":4,"verb":"hack","target":3,"outcome":"protected","by":[2]}');
INSERT INTO "events" VALUES('d4p3sq3g',9,4,'Saved','{"step":1,"seat":3}');
INSERT INTO "events" VALUES('d4p3sq3g',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('d4p3sq3g',11,5,'Voted','{"seat":0,"target":4}');
INSERT INTO "events" VALUES('d4p3sq3g',12,6,'Voted','{"seat":1,"target":4}');
INSERT INTO "events" VALUES('d4p3sq3g',13,7,'Voted','{"seat":2,"target":4}');
INSERT INTO "events" VALUES('d4p3sq3g',14,8,'Voted','{"seat":3,"target":4}');
INSERT INTO "events" VALUES('d4p3sq3g',15,9,'Voted','{"seat":4,"target":3}');
INSERT INTO "events" VALUES('d4p3sq3g',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('d4p3sq3g',17,10,'DayEnded','{"step":2,"votes":[[0,4],[1,4],[2,4],[3,4],[4,3]],"living":[0,1,2,3,4],"needed":3,"choice":4,"how":"host"}');
INSERT INTO "events" VALUES('d4p3sq3g',18,10,'Died','{"step":2,"seat":4,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('d4p3sq3g',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,2,3],"sharers":[0,1,2,3],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('qctdwr82',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","Norton","User","User","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"d9853477c0d97c5fb39e0280b2b6edaa"}');
INSERT INTO "events" VALUES('qctdwr82',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('c6rsgyvq',0,2,'Dealt','{"names":["Ann","Bob","Cy","Parrot","Godwit","Curlew","Owl","Kiwi","Egret"],"roles":["User","User","Mod","Hacker","User","Hacker","User","User","Norton"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"b84b8d847bfa6a5ec9c50904e58c2c6c"}');
INSERT INTO "events" VALUES('c6rsgyvq',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('c6rsgyvq',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('c6rsgyvq',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('vjghhs7c',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","User","Mod","Norton","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"4b6f0063a356bdce567c04d935748584"}');
INSERT INTO "events" VALUES('vjghhs7c',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('vjghhs7c',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('vjghhs7c',3,4,'HostActed','{"act":"pause","text":""}');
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
INSERT INTO "games" VALUES('utadz994',10,'Near a draw','Mountainous',0,NULL,'ba7dfcea1e24e50a40910c6567e42334','8d1c68636ef565e9','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]');
INSERT INTO "games" VALUES('jywdp37v',37,'By day','C9++',1300,13,'0e2974416b93a74236bc8a2d39da3de2','8d1c68636ef565e9','Hope',NULL,NULL,'8d1c68636ef565e9',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[8, "protect", 3]]');
INSERT INTO "games" VALUES('d4p3sq3g',17,'Over','CB Mafia',500,NULL,'5133058e2e4ee25d441259ac97674c4a','8d1c68636ef565e9','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]');
INSERT INTO "games" VALUES('zzvrsj3z',3,'Sign-ups','CB Mafia',0,NULL,'d1f8fb91ff1327ca3b89aa68c07b4705','8d1c68636ef565e9','Hope',NULL,NULL,NULL,'fg9dJYnz83oqMgxM',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]');
INSERT INTO "games" VALUES('qctdwr82',7,'Pregame','CB Mafia',0,NULL,'d9853477c0d97c5fb39e0280b2b6edaa','8d1c68636ef565e9','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]');
INSERT INTO "games" VALUES('c6rsgyvq',6,'At night, with bots','CB Mafia',0,NULL,'b84b8d847bfa6a5ec9c50904e58c2c6c','8d1c68636ef565e9','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]');
INSERT INTO "games" VALUES('vjghhs7c',10,'Paused','CB Mafia',0,NULL,'4b6f0063a356bdce567c04d935748584','8d1c68636ef565e9','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]');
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
INSERT INTO "members" VALUES('utadz994',1,'0d4e3ddf444c31b0','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('utadz994',2,'5c71421ff6c91a26','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('utadz994',3,'9e3ad89b0980323a','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('utadz994',4,'3c9260eee188edd0','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('utadz994',5,'526115a60f80da0e','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',1,'0d4e3ddf444c31b0','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',2,'5c71421ff6c91a26','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',3,'9e3ad89b0980323a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',4,'3c9260eee188edd0','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',5,'526115a60f80da0e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',6,'c191409e6166ab08','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',7,'c5e98e924242f7b0','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',8,'33c590e5746b7588','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',9,'0b285bd35426f295','Ivy','player',8,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',10,'214dd197eb540337','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',11,'f5377403c50bac7d','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',12,'89bb2dfc1ef116bc','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('jywdp37v',13,'7bf2120bbbab61fd','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('d4p3sq3g',1,'0d4e3ddf444c31b0','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('d4p3sq3g',2,'5c71421ff6c91a26','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('d4p3sq3g',3,'9e3ad89b0980323a','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account');
INSERT INTO "members" VALUES('d4p3sq3g',4,'3c9260eee188edd0','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account');
INSERT INTO "members" VALUES('d4p3sq3g',5,'526115a60f80da0e','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account');
INSERT INTO "members" VALUES('zzvrsj3z',1,'0d4e3ddf444c31b0','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('zzvrsj3z',2,'5c71421ff6c91a26','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qctdwr82',1,'0d4e3ddf444c31b0','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qctdwr82',2,'5c71421ff6c91a26','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qctdwr82',3,'9e3ad89b0980323a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qctdwr82',4,'3c9260eee188edd0','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qctdwr82',5,'526115a60f80da0e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c6rsgyvq',1,'0d4e3ddf444c31b0','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c6rsgyvq',2,'5c71421ff6c91a26','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c6rsgyvq',3,'9e3ad89b0980323a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('c6rsgyvq',4,NULL,'Parrot','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('c6rsgyvq',5,NULL,'Godwit','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('c6rsgyvq',6,NULL,'Curlew','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('c6rsgyvq',7,NULL,'Owl','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('c6rsgyvq',8,NULL,'Kiwi','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('c6rsgyvq',9,NULL,'Egret','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('vjghhs7c',1,'0d4e3ddf444c31b0','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vjghhs7c',2,'5c71421ff6c91a26','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vjghhs7c',3,'9e3ad89b0980323a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vjghhs7c',4,'3c9260eee188edd0','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vjghhs7c',5,'526115a60f80da0e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vjghhs7c',6,'7bf2120bbbab61fd','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('jywdp37v','3c9260eee188edd0','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000f1322c62','0d4e3ddf444c31b0','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001c1afa3df','5c71421ff6c91a26','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000027d474cfa','9e3ad89b0980323a','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000342239795','3c9260eee188edd0','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000422707aed','526115a60f80da0e','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000568713c47','8d1c68636ef565e9','phase','Near a draw','Pregame has begun.','/games/utadz994',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000651a33f85','0d4e3ddf444c31b0','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007724712c9','5c71421ff6c91a26','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000895e9aff2','9e3ad89b0980323a','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009be4f1f7c','3c9260eee188edd0','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ae6e73006','526115a60f80da0e','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000bd3fc6cb6','8d1c68636ef565e9','phase','Near a draw','Day 1 has begun.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000cad3e909a','0d4e3ddf444c31b0','strike','Near a draw','You have a strike for not confirming your role.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000de9a3aa7b','5c71421ff6c91a26','strike','Near a draw','You have a strike for not confirming your role.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ee05f3e3c','9e3ad89b0980323a','strike','Near a draw','You have a strike for not confirming your role.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f2021db7b','3c9260eee188edd0','strike','Near a draw','You have a strike for not confirming your role.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000108fba3e41','526115a60f80da0e','strike','Near a draw','You have a strike for not confirming your role.','/games/utadz994',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000111272427b','0d4e3ddf444c31b0','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000012143590ec','5c71421ff6c91a26','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013c5c98a32','9e3ad89b0980323a','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014e2c3fa4d','3c9260eee188edd0','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001529085cd1','526115a60f80da0e','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000163ad41a83','8d1c68636ef565e9','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001767ed3c8b','0d4e3ddf444c31b0','strike','Near a draw','You have a strike for not voting.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018ca27384e','5c71421ff6c91a26','strike','Near a draw','You have a strike for not voting.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019a0809742','9e3ad89b0980323a','strike','Near a draw','You have a strike for not voting.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a1802928b','3c9260eee188edd0','strike','Near a draw','You have a strike for not voting.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001b75a09fc1','526115a60f80da0e','strike','Near a draw','You have a strike for not voting.','/games/utadz994',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c8a70e06b','0d4e3ddf444c31b0','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001de507d658','5c71421ff6c91a26','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e4d53249e','9e3ad89b0980323a','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001f44827329','3c9260eee188edd0','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000201517bf35','526115a60f80da0e','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021e4ed7a14','8d1c68636ef565e9','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/utadz994',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002292ce6834','0d4e3ddf444c31b0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000236a42b15b','5c71421ff6c91a26','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000245f57c73f','9e3ad89b0980323a','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025482d3837','3c9260eee188edd0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026d9f49e21','526115a60f80da0e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000274ac34ac3','c191409e6166ab08','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002862082d8b','c5e98e924242f7b0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000029580be652','33c590e5746b7588','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a20d7d2fe','0b285bd35426f295','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b7aee71ba','214dd197eb540337','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ca6b48420','f5377403c50bac7d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002de9808276','89bb2dfc1ef116bc','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002eff33e529','7bf2120bbbab61fd','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f0f9efe6c','8d1c68636ef565e9','phase','By day','Pregame has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030a33107dc','0d4e3ddf444c31b0','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000031b25a4046','5c71421ff6c91a26','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000032f57a15cd','9e3ad89b0980323a','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000338469a23a','3c9260eee188edd0','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000341f8e054e','526115a60f80da0e','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035bf8a0b3c','c191409e6166ab08','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000036e921853d','c5e98e924242f7b0','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000037a3c29935','33c590e5746b7588','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038ddc828da','0b285bd35426f295','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000398e1086f4','214dd197eb540337','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a5f91ee58','f5377403c50bac7d','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bac085801','89bb2dfc1ef116bc','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003c65e28a38','7bf2120bbbab61fd','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003de6ffc2bb','8d1c68636ef565e9','phase','By day','Day 1 has begun; Fay is confirmed as an Innocent Child.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003eafe82a5d','0d4e3ddf444c31b0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003fc85ed379','5c71421ff6c91a26','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000407626f841','9e3ad89b0980323a','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000413792fc2f','3c9260eee188edd0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042e92b5570','526115a60f80da0e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000043e6737e5b','c191409e6166ab08','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044980b1d0c','c5e98e924242f7b0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045a65302d8','33c590e5746b7588','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000469e965a3e','0b285bd35426f295','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004748eccfef','214dd197eb540337','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048ffa145c4','f5377403c50bac7d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000497fc4aa12','89bb2dfc1ef116bc','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a6f832845','7bf2120bbbab61fd','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b992696ee','8d1c68636ef565e9','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004cabb75358','0d4e3ddf444c31b0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004dd0e396de','5c71421ff6c91a26','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e73dd621d','9e3ad89b0980323a','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f66b16cb8','3c9260eee188edd0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000507fd91b33','526115a60f80da0e','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051d5969ca5','c191409e6166ab08','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000529f3ca3d3','c5e98e924242f7b0','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000532a6b0913','33c590e5746b7588','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000547ec139e3','0b285bd35426f295','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055f8da5dac','214dd197eb540337','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000056e32405b4','f5377403c50bac7d','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005727103212','89bb2dfc1ef116bc','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058cbd9ba41','7bf2120bbbab61fd','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059e59f8b11','8d1c68636ef565e9','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jywdp37v',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005a852e66d4','5c71421ff6c91a26','mention','By day','Dee mentioned you.','/games/jywdp37v/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b8a919c7d','0d4e3ddf444c31b0','role','Over','Your role is ready. Read it, and confirm that you have.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c3ae31a43','5c71421ff6c91a26','role','Over','Your role is ready. Read it, and confirm that you have.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ddf4c6679','9e3ad89b0980323a','role','Over','Your role is ready. Read it, and confirm that you have.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e9e6fd259','3c9260eee188edd0','role','Over','Your role is ready. Read it, and confirm that you have.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ff6349e2e','526115a60f80da0e','role','Over','Your role is ready. Read it, and confirm that you have.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006042fb7853','8d1c68636ef565e9','phase','Over','Pregame has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061c5a21a32','0d4e3ddf444c31b0','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000626be72d9f','5c71421ff6c91a26','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063aca78d58','9e3ad89b0980323a','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000646f573835','3c9260eee188edd0','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000650cf6affa','526115a60f80da0e','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000660e9f9f58','8d1c68636ef565e9','phase','Over','Night 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000674beb5bb3','0d4e3ddf444c31b0','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000680e59b53a','5c71421ff6c91a26','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006969ebccc4','9e3ad89b0980323a','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a4615ab52','3c9260eee188edd0','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b296455ad','526115a60f80da0e','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006cff7c93ed','8d1c68636ef565e9','phase','Over','Nobody was fried; Dee was saved; Day 1 has begun.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006d5947e4e5','0d4e3ddf444c31b0','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e303e7bbe','5c71421ff6c91a26','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006fcacfef05','9e3ad89b0980323a','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070a8692b2e','3c9260eee188edd0','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000713ea4576d','526115a60f80da0e','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072ea574756','8d1c68636ef565e9','phase','Over','Eve (Hacker) was banned; the Users win.','/games/d4p3sq3g',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007369735b8c','0d4e3ddf444c31b0','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000748cab43d9','5c71421ff6c91a26','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007560556d7b','9e3ad89b0980323a','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000767a4d01ac','3c9260eee188edd0','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000770f1a8418','526115a60f80da0e','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078bb8379fb','8d1c68636ef565e9','phase','Pregame','Pregame has begun.','/games/qctdwr82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000791b75c26a','0d4e3ddf444c31b0','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a1a142c1d','5c71421ff6c91a26','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b25ee5751','9e3ad89b0980323a','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c8a38d8e1','8d1c68636ef565e9','phase','At night, with bots','Pregame has begun.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d0b0277cf','0d4e3ddf444c31b0','phase','At night, with bots','Night 1 has begun.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007efcc67cef','5c71421ff6c91a26','phase','At night, with bots','Night 1 has begun.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f1f977cab','9e3ad89b0980323a','phase','At night, with bots','Night 1 has begun.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000080cd0ed549','8d1c68636ef565e9','phase','At night, with bots','Night 1 has begun.','/games/c6rsgyvq',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081a00aa1e2','0d4e3ddf444c31b0','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000082fe2e00e1','5c71421ff6c91a26','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008390ed6013','9e3ad89b0980323a','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000843b56fed4','3c9260eee188edd0','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000085e62f18c7','526115a60f80da0e','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000869de5c6a4','8d1c68636ef565e9','phase','Paused','Pregame has begun.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087e34b1cf0','5c71421ff6c91a26','seat','Paused','Your seat has gone to Max.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000889441ac6d','7bf2120bbbab61fd','role','Paused','You take over from Bob. Your role is ready.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008971321122','0d4e3ddf444c31b0','host','Paused','The host paused the game.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008abc419cb5','7bf2120bbbab61fd','host','Paused','The host paused the game.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b4a22055f','9e3ad89b0980323a','host','Paused','The host paused the game.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c55a103d4','3c9260eee188edd0','host','Paused','The host paused the game.','/games/vjghhs7c',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d2fd41749','526115a60f80da0e','host','Paused','The host paused the game.','/games/vjghhs7c',1894007100.0,0);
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
INSERT INTO "posts" VALUES('utadz994','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 3935472a759323d0941dfd79c9e3d5bbdb828c4e9187da1ac1cc45d2d898efee.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 3935472a759323d0941dfd79c9e3d5bbdb828c4e9187da1ac1cc45d2d898efee.</p>');
INSERT INTO "posts" VALUES('utadz994','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('utadz994','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('utadz994','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('utadz994','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('jywdp37v','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 8c6cfd347bd0b8ccd349262b8837605decd02ecae5636611c69801ab38ff2be2.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 8c6cfd347bd0b8ccd349262b8837605decd02ecae5636611c69801ab38ff2be2.</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Fay is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Fay is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',5,'Dee','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',6,'Dee','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',7,'Dee','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('jywdp37v','mafia',1,'Bob','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('jywdp37v','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',10,'Bob','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',11,'Dee','post','Day 2',1894007100.0,'I don''t trust @Bob.

**Vote: Bob**','<p>I don''t trust <span class="mention">@Bob</span>.</p>
<p><strong>Vote: Bob</strong></p>');
INSERT INTO "posts" VALUES('jywdp37v','thread',12,'Daystart','news','Day 2',1894007100.0,'Ivy is away until 09 January, 09:05 UTC.','<p>Ivy is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash b2c2584a8d9bd57c7aa9f6b749ceebd14ac0a89f660c27fffec3cf7f18470454.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash b2c2584a8d9bd57c7aa9f6b749ceebd14ac0a89f660c27fffec3cf7f18470454.</p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('d4p3sq3g','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('d4p3sq3g','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Eve (4): Ann, Bob, Cy, Dee
- Dee (1): Eve

Eve is banned with 4 of 5 possible votes.

Eve was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Cy and Dee.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Eve</strong> (4): Ann, Bob, Cy, Dee</li><li><strong>Dee</strong> (1): Eve</li></ul>
<p>Eve is banned with 4 of 5 possible votes.</p>
<p><strong>Eve</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Cy and Dee.</p>');
INSERT INTO "posts" VALUES('zzvrsj3z','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 03641faa9253f3f07fc23f8c38176b615bc46e42acd1181c90bcc6c9ed8721f2.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 03641faa9253f3f07fc23f8c38176b615bc46e42acd1181c90bcc6c9ed8721f2.</p>');
INSERT INTO "posts" VALUES('qctdwr82','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 65294c937587eee56c660f6ff1ea7d9553d8d1f20fd127ebb164e8a0dfb1bad7.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 65294c937587eee56c660f6ff1ea7d9553d8d1f20fd127ebb164e8a0dfb1bad7.</p>');
INSERT INTO "posts" VALUES('qctdwr82','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('c6rsgyvq','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 2a2617f68c0005167e7189626cd6a6c3f9047023a7e0b9c04e9339923014f6c6.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 2a2617f68c0005167e7189626cd6a6c3f9047023a7e0b9c04e9339923014f6c6.</p>');
INSERT INTO "posts" VALUES('c6rsgyvq','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('c6rsgyvq','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('vjghhs7c','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 02ed151b1f2eff456d5e80a5e49ed6d5cbf799c6e2fad847da8e4d9502306b9e.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 02ed151b1f2eff456d5e80a5e49ed6d5cbf799c6e2fad847da8e4d9502306b9e.</p>');
INSERT INTO "posts" VALUES('vjghhs7c','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('vjghhs7c','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('vjghhs7c','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('3c9260eee188edd0','first','680bcb2c7956c36f31fedcafc71566d1c820ca4186f670ca1d1c3fb1087082cf','{"number": 11, "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('utadz994','name = "mountainous"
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
INSERT INTO "setups" VALUES('jywdp37v','name = "c9pp"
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
INSERT INTO "setups" VALUES('d4p3sq3g','name = "cb"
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
INSERT INTO "setups" VALUES('zzvrsj3z','name = "cb"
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
INSERT INTO "setups" VALUES('qctdwr82','name = "cb"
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
INSERT INTO "setups" VALUES('c6rsgyvq','name = "cb"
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
INSERT INTO "setups" VALUES('vjghhs7c','name = "cb"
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
INSERT INTO "tokens" VALUES('2dcdf2a8ff1a5405f076ff6354abbe009e09a8682243bafe529f28379b589338','8d1c68636ef565e9','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3478c1acfdfaa2141012554e581f17670da8a04e4fc4c2227ebafc3129ec9b20','0d4e3ddf444c31b0','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('7aed2c6c1ef45fb2d31c1193763a05bef4e70cc4c35fcbf46c9e4b0738e00fa3','5c71421ff6c91a26','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('dfbee80e8b6a011d07511c6f3918ac34fbff5d73c653da81c6505d63a3e4bd01','9e3ad89b0980323a','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('a7372f48e51c01f99eddff70554e68a2dfd689c60078f857fc4afb1e34284b7a','3c9260eee188edd0','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('4df8d9964f6b15d7f196fcf89921b79f6f32638a437166e3e31833cd894f1711','526115a60f80da0e','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('02e27690bf6be304be6113b00570f07da32d53178726c6e6482b96b19cf107ab','c191409e6166ab08','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('5f02f0a9c35a0d34feadbe4baebb4ceff3bd53e16b5d3c3aa49c616e8001694f','c5e98e924242f7b0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('53f3bde120a99325defa5bbba87ceca7523a52e64d676125aae70d060fb21ee7','33c590e5746b7588','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('50a46c5d0ff881f7f45f238991a3b282d1e939532cc83d5fd227c2344708ae82','0b285bd35426f295','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('42380fef1a65298d6e96e71ea411fa98cc014c9b6eec5644d6170f28f56b1f13','214dd197eb540337','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('71bc77b37408a42f65478257ca9ad7fd757bbba03f4dc9ba179ad888ddf20403','f5377403c50bac7d','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('56953061a357787507e4915554818ca9adad89f7c73f80a44cc3af05910bb9b9','89bb2dfc1ef116bc','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('d1420957b1263fe5e1de980696aa06c227b8552790734586b495708ca0078080','7bf2120bbbab61fd','api','',1894007100.0,1901783100.0);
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
