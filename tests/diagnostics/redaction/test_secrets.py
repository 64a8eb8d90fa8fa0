"""In the tables, ‹ and › mark what must go. All the rest must stay."""

import base64
import re

import pytest

from diagnostics.redaction import mask
from diagnostics.redaction.redactor import Redactor
from diagnostics.redaction.secrets.values import MASK

# Put together here, so that no scanner takes this file for a leak.
JWT = ".".join(
    ("ey" + "JhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ", "ey" + "JzdWIiOiJ0ZXN0In0", "c2lnbmF0dXJl-_x1")
)
KEY = base64.b64encode(bytes(range(7, 250, 5))[:47]).decode()
HEX = "4f1c9be07a2d85e36b90c1d7f8a24e5d03b6c9a1"
PRIVATE = "PRIVATE " + "KEY"

CASES = rf"""
Data Source=.;Initial Catalog=HPCScheduler;Password=‹Tr0ub4dor&3›;Encrypt=True
Server=.;PWD=‹two words›;Database=HPCScheduler
Server=.;Password=‹ends the line›
$plain = '‹Made_Up204›'
$PlainText="‹two words›"
Driver={{ODBC Driver 18 for SQL Server}};PWD={{‹a;b}}}}c=d›}};Encrypt=yes
Server=.;Password="‹a;b""c›";Encrypt=yes
Server=.;Password='‹a;b''c›';Encrypt=yes
Server=.; Password = ‹Winter26› ; Encrypt=yes
Server=.;Password=‹ab=cd'e9›;Encrypt=yes
Password=‹correct horse battery›;Server=.
DefaultEndpointsProtocol=https;AccountKey=‹{KEY}›;EndpointSuffix=core.windows.net
SharedAccessKeyName=RootManageSharedAccessKey;SharedAccessKey=‹abc123/def+456=›
<add name="db" connectionString="Server=.;Password=‹x9!k›" providerName="System.Data.SqlClient"/>
<add name="db" connectionString="Server=.;Password=&quot;‹a;b&amp;c›&quot;;Encrypt=yes"/>
<add key="SmtpPassword" value="‹hunter two›" />
<add value="‹hunter2›" key="SmtpPassword" />
<Password>‹p&lt;ss word›</Password>
<wsse:Password Type="PasswordText">‹opensesame›</wsse:Password>
<Password><![CDATA[‹a<b>c›]]></Password>
<Variable><Name>DB_PASSWORD</Name><Value>‹welcome›</Value></Variable>
<Variable>⏎  <Name>API_TOKEN</Name>⏎  <Value>‹abcdef›</Value>⏎</Variable>
<Property Name="Password">‹welcome›</Property>
<S N="Password">‹welcome1›</S>
<machineKey validationKey="‹{HEX}›" decryptionKey="‹{HEX[::-1]}›" validation="SHA1"/>
{{"password": "‹a \"b\" c›", "port": 443}}
{{"adminPassword":{{"value":"‹Zx81!pq›"}}}}
"adminPassword": {{⏎  "type": "SecureString",⏎  "value": "‹Zx81!pq›"⏎}}
{{"Name": "DB_PASSWORD", "Value": "‹welcome›"}}
{{"ClusterAuthenticationKey":"‹plainwords›","Debug":true}}
{{"body": "{{\"password\":\"‹s3cr3t›\"}}"}}
{{'client_secret': '‹abc.def~ghi›', 'scope': 'all'}}
{{"password":‹123456›,"port":443}}
{{"args": ["--password", "‹welcome›", "--verbose"]}}
{{"passwords": ["‹first1!", "second2!›"]}}
password: ‹correct horse battery›
  db_password: ‹welcome›  # rotated monthly
password: "‹quoted: yes›"
password: |⏎  ‹Blk5cal4r›⏎port: 1
- name: DB_PASSWORD⏎  value: ‹welcome›
[db]⏎password = ‹p@ss w0rd›⏎port = 1433
spring.datasource.password=‹welcome›
the PIN is ‹482913›, and the verification code is ‹771204›
the admin password's ‹0xDEADBEEF› now
La clave nueva es ‹2026.03.10›
password ‹123456› for the account
password for sa = ‹system›
Password (temporary): ‹system›
Password is as follows: ‹blue green table›
Passphrase - ‹blue window table›
password -> ‹system›
Password⏎‹blue window table›
Kennwort neu: ‹window table›
machine localhost login backup password ‹table›
user admin pass ‹admin›
login with admin / ‹admin›
[09:15] Zork Plugh: what was the pw for the database⏎[09:15] Xyzzy Plugh: ‹correct horse window paper›
[09:15] Zork Plugh⏎what's the password for the portal?⏎[09:16] Xyzzy Plugh⏎‹winter garden gate›
Zork Plugh  9:15 AM⏎send me the pw⏎⏎Xyzzy Plugh  9:16 AM⏎‹open garden gate›
The file is protected with the phrase "‹never eat yellow snow›".
Default login on the switches is admin / ‹switchboard›
The credentials are guest / ‹window›
Security question (first pet): ‹biscuit›⏎⏎Secret question: where were you born? ‹little rock›
账号：guest 密码：‹dragon boat›
mysql -uroot -p‹system› db
ldapsearch -D cn=x -w ‹system› -b y
htpasswd -b users backup ‹system›
INCREMENT solver lmgrd 1.0 permanent 4 SIGN="‹0A1B 2C3D 6071 8293›"
API_KEY=‹123456789›
DBPASS=‹welcome›
Passwort: ‹Geheim123›
Mot de passe : ‹Bonjour26›
AADClientAppKey    REG_SZ    ‹some value›
"BatchAADClientAppKey"="‹abc\\def›"
SchedulerDbConnectionString    REG_SZ    ‹AQAAANCMnd8BFdERjHoAwE9x›
HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Services\HpcSdm\Security⏎    Anything    REG_BINARY    ‹01A2B3›
[HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Services\HpcScheduler\Security]⏎"Blob"=‹hex:01,02,\⏎  03,04›
set DB_PASSWORD=‹a b c›
set "DB_PASSWORD=‹a b&c›"
setx API_TOKEN ‹abcdef›
export AWS_SECRET_ACCESS_KEY=‹abc/def+ghi›
$env:SQL_PASSWORD = '‹it''s›'
DB_PASSWORD                    ‹welcome›
PASSWORD                       ‹Wint3r›
Environment = "A=1 DB_PASS=‹xyzzy› B=2"
Environment = "A=1 DB_PASS='‹xy zzy›' B=2"
Env = "A=1;API_KEY=‹xyzzy›;B=2"
CONDOR_PRIVATE_INHERIT=‹SessionKey:abc#def FamilySessionKey:ghi#jkl›
net use Z: \\localhost\c$ ‹Pa55word› /user:administrator
net use \\localhost\c$ /user:administrator "‹two words›" /persistent:no
net use Z: \\localhost\c$ ‹welcome›
net user guest ‹Pa55word› /add
job submit /user:guest /password:‹Pa55word› solver.exe
hpccred setcreds /password:"‹two words›"
cmdkey /add:localhost /pass:‹welcome›
cluscfg setcreds /password ‹welcome›
sc config HpcScheduler obj= LocalSystem password= ‹welcome›
schtasks /create /tn Nightly /rp ‹welcome› /sc daily
sqlcmd -S . -U sa -P ‹welcome› -Q "select 1"
mysql -uroot -p‹Pa55word› results
psexec -u guest -p ‹welcome› cmd
condor_store_cred add -p ‹welcome›
sshpass -p '‹a b›' ssh localhost
mpiexec -pwd ‹welcome› -n 4 solver.exe
solver --api-key ‹abcdef› --cores 4
solver --token=‹abcdef› --cores 4
solver --password ‹-starts-with-a-dash9› --cores 4
keytool -storepass ‹changeit› -list
openssl pkcs12 -passin pass:‹changeit› -info
setup.exe -unattend -SSLPfxFilePassword:‹Pa55word› -keepdata
curl -u guest:‹welcome› http://localhost/
Set-HpcJobCredential -Password "‹a`"b›"
$p = ConvertTo-SecureString '‹Pa55 word›' -AsPlainText -Force
$p = ConvertTo-SecureString -AsPlainText -Force -String "‹welcome›"
$p = "‹welcome›" | ConvertTo-SecureString -AsPlainText -Force
$password = "‹welcome›"
new NetworkCredential("guest", "‹welcome›")
scheduler.SubmitJob(job, "guest", "‹welcome›");
scheduler.SetCachedCredentials(@"guest", "‹welcome›");
echo ‹welcome› | docker login --password-stdin
powershell -EncodedCommand ‹bgBlAHQAIAB1AHMAZQByACAAeAA=›
CREATE LOGIN sa WITH PASSWORD = N'‹it''s›', CHECK_POLICY = OFF
machine localhost login guest password ‹Pa55word›
ftp://guest:‹p@ss/word›@localhost/file
https://localhost/c/b?sv=2022-11-02&sp=r&sig=‹abc%2Bdef%3D›&se=2026-01-01
https://localhost/b?X-Amz-Credential=‹ABC%2F2026›&X-Amz-Expires=60&X-Amz-Signature=‹{HEX}›
https://localhost/b?AWSAccessKeyId=‹AKIA{"A1" * 8}›&Signature=‹abc%3D›&Expires=1
https://localhost/b?X-Amz-Security-Token=‹abc%2Fdef›&x=1
https://localhost/?q=1&access_token=‹abcdef›&x=1
next=Server%3D.%3BPassword%3D‹a%21b9›%3BEncrypt%3Dyes
Authorization: Basic ‹Z3Vlc3Q6d2VsY29tZQ==›
Authorization: Negotiate ‹TlRMTVNTUAAB›
curl -H "Authorization: Bearer ‹abcdef›" localhost
X-Api-Key: ‹abcdef12›
Cookie: ‹session=abc; other=def›
the token in the file is ‹{JWT}› and has expired
‹{JWT}›
ClaimId = "‹<127.0.0.1:9618?sock=a>#1700000000#12#[Encryption=\"YES\";]{HEX}›"
103 1.0 ClaimId "<127.0.0.1:9618>#1700000000#12#‹[Integrity=\"YES\";]{HEX}›"
got <127.0.0.1:9618>#1700000000#12#‹[CryptoMethods="AES,BLOWFISH";]{HEX}› from the startd
got <127.0.0.1:9618>#1700000000#12#‹{HEX}› from the startd
TransferKey = "‹1#6a3f2b9c›"
_condor_privSecret = "‹x›"
ChildClaimIds = {{‹ "a#1","b#2" ›}}
KEYPRINTF: [24] ‹{HEX}›
-----BEGIN RSA {PRIVATE}-----⏎‹{KEY}⏎abcd==›⏎-----END RSA {PRIVATE}-----
"-----BEGIN {PRIVATE}-----‹\nMIIEvQIBADANBgkq\nabcd\n›-----END {PRIVATE}-----\n"
-----BEGIN OPENSSH {PRIVATE}-----⏎‹b3BlbnNzaC1rZXktdjEAAAAA›⏎The paste ends here.
it printed ‹{KEY}› and stopped
it printed ‹{"gh" + "p_"}A1b2C3d4E5f6G7h8I9j0K1l2› and stopped
saved as ‹01000000d08c9ddf0115d1118c7a00c04fc297eb01000000›
the password was reset to '‹Wint3r›'
I used ‹Wint3r!26› as the password
Smart card PIN: ‹246810›
Пароль: ‹Wint3r26›
Args = "-p ‹Wint3r26› -x"
winrm.Session('localhost', auth=('guest', '‹welcome›'))
reg add HKLM\SOFTWARE\X /v DefaultPassword /t REG_SZ /d ‹welcome› /f
Set-HpcClusterRegistry -PropertyName ClusterAuthenticationKey -PropertyValue ‹welcome› -Verbose
Name  : DB_PASSWORD⏎Value : ‹two words›
[Environment]::SetEnvironmentVariable("DB_PASSWORD", "‹welcome›", "Machine")
sqlplus guest/‹welcome›@localhost
My password is ‹Tr0ub4dor›
my password is "‹correct horse›", please check
The password for the service account is ‹Wint3r!26› if you need it
I changed the password to ‹Wint3r!26› yesterday
I tried password ‹Wint3r!26› and it fails
the new password is:⏎‹Wint3r!26›
the pw is ‹xyzzyplugh›
Password: ‹2468›
Password for guest: ‹Wint3r!26›
**Password:** ‹Wint3r!26›
Password:→‹Wint3r!26›
credentials: guest / ‹Wint3r!26›
the API key is ‹{HEX}›
API key: ‹abcd1234efgh›
Account,Password,Note⏎guest,‹Wint3r!26›,first⏎root,"‹a,b›",second
Account   Password    Note⏎-------   --------    ----⏎guest     ‹Wint3r!26›   first
Name                       Value⏎----                       -----⏎ClusterAuthenticationKey   ‹welcome›
BatchAADClientAppKey ‹Zx81pq›
DB_PASSWORD is ‹Wint3r!26› now
AdminPassword is ‹Wint3r!26› now
"Name","Value"⏎"ClusterAuthenticationKey","‹welcome›"
"7000","solver.exe -password ""‹two words›"" failed","Error"
"7000","{{""password"": ""‹two words›"", ""port"": 1}}"
"7000","<add key=""Password"" value=""‹two words›"" />"
"7000","with ""Server=.;Password={'""' * 2}‹two words›{'""' * 2};"" set"
"Note","Password"⏎"two⏎⏎lines","‹Wint3r!26›"⏎"one line","‹Summ3r!26›"
Autologon64.exe /accepteula guest localhost ‹Wint3r!26›
solver --credential ‹abc123def› --cores 4
The passphrase is ‹purple kettle marches north›, as before
my password is ‹correct horse battery staple›
my password is ‹Sample@Orchard.Lane› and it fails
Passphrase:⏎⏎    ‹quiet lantern over water›
Das Passwort für das Dienstkonto lautet:⏎‹Beispiel-Dachs90›
Hasło: ‹zielony stół›
パスワードは‹Kakuu-Momiji83›です
SQL password|‹Bogus.Cedar28›|
Password→‹sunshine›
| Account | Password |⏎|---|---|⏎| guest | ‹open the door› |
solver.exe guest ‹Wint3r!26› -n 4
Use guest / ‹Tulip4471› to log on.
I log in as guest with ‹Maple2026x› and it says access denied.
My creds are guest and ‹Maple2026x›
Login: guest, ‹Tulip4471›
The zip is protected with ‹Tulip4471›.
The new password for svc_hpc will be ‹Kx7-pp2-Qm9› from Monday.
I've reset it to ‹Welcome2026›, please change the password at first logon.
I tried both ‹Tulip4471› and ‹Tulip4472› but the password is refused.
The password I'm using is ‹tulip4471›
The password used to be ‹tulip4471› but now it's ‹tulip4472›.
Password (‹tulip4471›) was rejected
The password, ‹tulip4471›, no longer works.
I changed my password from ‹football› to ‹baseball› yesterday
he uses ‹starlight› for his password
try the service one, pw's ‹orange table river›
Root password (all nodes)⏎    ‹horse battery›
Wifi key – ‹open the door›
The security answer is ‹blue elephant›.
BitLocker recovery: ‹123453-234564-345675-456786-567897-678909-789019-890120›
[09:16] Zork Plugh: and the pin for the token?⏎[09:17] Xyzzy Plugh: ‹739204›
PIN ‹4471›
PIN for the rack console: ‹739154›⏎the pin of my card is ‹4471›
System;User name;Pass⏎Reporting;guest;‹butterfly›⏎Portal;guest;‹green apple river›
# pool password (for condor_store_cred -c add): ‹seven quiet lanterns›
**Wi-Fi key in the server room:** ‹madeupwifi4411›
sudo wants a different one, ‹n0tTrue&Elm›, or ‹Notional5%Oak›
The password at the other site is ‹window›
schtasks /create /tn Cleanup /tr clean.cmd /sc daily /ru guest /rp ‹Token#Hazel3›⏎Set-HpcNodeState -State Online
mysql --host localhost --port 3306 --user guest --batch --password=‹Fable22cedar›⏎[guest@localhost ~]$ ls
psk="‹long green table›"
snmpwalk -v2c -c ‹private› localhost⏎community string: ‹network›
redis-cli -a ‹memory› ping
LDAP bind as guest using ‹open window›
$s = "‹spring water›"⏎ConvertTo-SecureString $s -AsPlainText -Force
P/W: ‹window›
pword is ‹tulip4471›
pasword: ‹window›
passowrd = ‹window›
Pa ssword: ‹morning star›
Passvvord: ‹window›
Pas5word = ‹window›
Fassword: ‹window›
Passwor d: ‹window›
Password; ‹diamond7›
PS C:\> schtasks /create /ru svc /rp ‹Cluster2026› /tn x
PS C:\Temp> certutil -p ‹Winter26› -importpfx a.pfx
PS C:\> hpccred setcreds /user:corp\svc /p:‹Winter26›
PS C:\> psexec \\cn01 -u admin -p ‹Zxqvbnmk› cmd
PS C:\> psexec \\cn01 -u admin -p ‹Win/ter26› cmd
PS C:\> cmdkey /generic:x /user:svc /p ‹Winter26›
PS C:\Temp> signtool sign /f a.pfx /p ‹Winter26› a.exe
PS C:\> bcp db.t out x -U sa -P ‹Zxqvbnmk›
PS C:\> plink -l root -p ‹Winter26› cn01
ssh head ipmitool -U admin -P ‹calvin› power status
setup.exe /install /u admin /p ‹Winter26›
cmd /c set X=1 & schtasks /create /tn x /rp ‹Winter26› /sc daily
Your verification code ‹771204› expires in 10 minutes
Your one-time code ‹771204› is valid
Your security code is ‹771204› as requested
the access code is ‹4471› thanks
MFA code ‹228816› was rejected
I have reset the password for jdoe to ‹zorkmid›
I set the password on cn01 to ‹system›
I changed the password of the service account to ‹open window›
I changed the pwd to ‹window›
I set the passcode to ‹window›
I set the secret to ‹window›
I changed the password to⏎‹window›
user fred password ‹system›
Admin pwd⏎‹table window›
Passwd⏎‹system›
PW⏎‹system›
Passcode⏎‹table window›
Wifi key⏎‹table window›
Salasana⏎‹system›
AdminPassword's ‹open table window›
the passcode's ‹open table window›
password rejected, tried ‹Summer.1›
log in as jdoe with ‹Zorkmid.7›
password rejected, tried ‹summer_2026›
password rejected, tried ‹summer-2026›
jdoe / ‹Zork'mid42›
used ‹Summer26#Go.1› there
used ‹-Wint3r!26› there
token_refresh=‹Zorkmid42xyz›
passe: ‹system›
Code de passe: ‹system›
secret access key: ‹system›
Secret access key: ‹open table›
net use Z: \\fs\data /user:'svc batch' ‹welcome›
Autologon.exe guest corp “‹welcome›”
mysql -uroot -p‹1234-abc›
<add key="RunAsPw" value="‹window›" /><add key="CertUnlock" value="‹table›" />
<add key="WebhookHmac" value="‹c81f0b6e2d7a4953be10f4a8›" />
echo '‹open the door›' | gpg --batch --passphrase-fd 0 -
Password=‹pässwörd-密码›;Encrypt=yes
got on with the local one (guest / ‹Gr4vel&Spoon›), or {{{{‹8vQ!rrTz-ke2›}}}}, or ‹Cluster!2026›
| localhost | root / ‹Ld9-cobble-Tr4m› |
the model zip opens with ‹Sled-Pan9teal›
it is on the share, pw = ‹never salt the porridge twice› (with the spaces)
signed in with passphrase ‹copper ladder anvil›
Parola d'ordine del certificato: ‹sette gatti senza ombrello›
signing_phrase: >-⏎  ‹quiet lighthouse›
ID→初期PW⏎guest→‹nekonohitai›
""".strip().splitlines()

HARMLESS = r"""
The password has expired. The password is incorrect. Password must meet complexity requirements.
A username and password must be provided for all jobs.
Cannot read the password: Access is denied
Logon failure: unknown user name or bad password.
Enter password:⏎Operation failed.
SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS, PASSWORD, KERBEROS
SEC_PASSWORD_FILE = /etc/condor/pool_password
Token-only pilots fail at some sites
Password-based authentications hang
SEC_TOKEN_DIRECTORY = /etc/condor/tokens.d
AUTHENTICATE:1004:Failed to authenticate using PASSWORD|TOKEN:1:No token found
PublicClaimId = "<127.0.0.1:9618>#1700000000#12#..."
AuthTokenId = "4f1c9be07a2d85e36b90c1d7f8a24e5d"
mscorlib, Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089
at Microsoft.Hpc.Scheduler.Connect(String password, CancellationToken token)
SSLThumbprint    REG_SZ    4F1C9BE07A2D85E36B90C1D7F8A24E5D03B6C9A1
PWD=/var/lib/condor/execute/dir_1
Password=%DB_PASSWORD%
set PASSWORD=⏎set MODE=fast
password: null
PasswordLastSet : 3/2/2026
PasswordExpired : False
<add key="Timeout" value="30"/>
Registry key: HKLM\SOFTWARE\Microsoft\HPC
Key: ClusterName
mkdir -p /var/run1/x && ssh -p 2222 localhost
Scheduling pass 12 took 3 ms; tests pass: 14
Job was killed by signal: 9; sig=11
Integrated Security=True;Persist Security Info=False
SessionId: 1234; SOA session id = 77
Unexpected token: '}' in line 3
/var/lib/condor/execute/dir12345/Results2026/OutputFiles/Run7
condor_schedd(_ZN10DaemonCore6DriverEv+0x1a2) _ZN9Scheduler18InitializeUserLogERK7PROC_ID
SEC_TOKEN_ISSUER_KEY = POOL⏎SEC_CREDENTIAL_PRODUCER = /usr/bin/producer
PrivateKey : System.Security.Cryptography.RSACng
Start the service, or pass `-name`. It fails after a password change.**
https://github.com/Azure/hpcpack/blob/v6/Scripts/HPC/Net5/X
condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x55e175cfac5b]
GPUs_Capability = 8.6
$password = Read-Host -AsSecureString
net use Z: \\localhost\c$ /persistent:no
net use fails with error 53
Authorization: denied by policy
Invoke-Command -Credential $Using:cred { hostname }
Enter-PSSession -Credential BUILTIN\Administrator
<add password="" user="" />
{"password":"","user":""}
"Password","Note"
Autologon is not set on this computer
PASSWORD authentication failed
Failed to validate password: 0x8007052E
Error acquiring token: AADSTS7000222 The provided client secret keys are expired
Unable to decrypt password: Keyset does not exist (0x80090016)
The password is not valid for this account
The password's length is wrong, and the user account password expired
It asks for a password - the window then closes
Password⏎Domain
The file is locked by "solver.exe", and the security question is not shown
Failed to process job credential requests (1): 'CRED: locate(credd) failed!'
[The user name or password is incorrect]
The password is mistyped
It gives the password's age or a change as its reason.
LDAP bind as guest using Kerberos failed
Annual%20Report2 and 100%Done, run Solver2>&1
Test,Pass,Fail⏎Ping,Passed,none
Access denied for user 'root'@'localhost' (using password: YES)
The password in the file is wrong⏎Invalid password at line 12: Access is denied
The password is correct, I checked it twice on HeadNode01.
I changed my password from home to be safe.
I log in as guest with my smartcard and it fails.
It uses Kerberos for password checks, and I typed it as the password
Passport: none; the answer is below; Win2019Server / Update3
spin is 20000; mysql --port 3306; ldapsearch -W -b y
User CORP\jdoe logged on to HPCNode01 at 10:14
Connection reset; retrying with HeadNode02
root cause is OpenMPI4 mismatch
Failed to get info from CompNode01 and CompNode02
The BIOS was reset on Dell-R750xa and Dell-R650xs
Job 412 / WingFlutter26 / Failed
Could not delegate credentials to IaaSCN001
Login to Frontera2 failed
Key Vault is HpcKv2026Prod
2026-11-03 10:14:02, admin, CompNode01, Offline
Unlock request sent to LicSrv01a
I_MPI_PIN_DOMAIN: 4096
The PIN is incorrect (Event 4771)
PING failed: 11010
PING reply from head, port: 9618
Thread-safe MPI initialised, pid: 41872
Safe shutdown requested by pid: 41872
Invalid parameter combination: 10022
Load combination 2001
fe-safe 2023 licence checkout failed
scheduler.Connect(ctx, "HeadNode01")
Id    Owner       Application    State⏎4412  CORP\jdoe   Abaqus2024     Failed⏎⏎Abaqus2024 could not start
User      Source        Time⏎jdoe      LabPC-0412a   10:14⏎asmith    WksEng042     10:15
User    Domain    Time⏎jdoe    CorpEng01  10:14
It is not safe to remove job: 44123⏎Job 44123 is held
PWD=/scratch/run1 HOSTNAME=GpuNode017 SHELL=/bin/bash⏎GpuNode017 is down
Connection reset while sending to compute4001
#SBATCH --job-name      af-2.3.2-monomer⏎#SBATCH --output        %j.out
Safe mode: 2048
db.connect("localhost", "mydb01x")
PYPI-MIRROR-SERVER-NUMBER-0001 down
<add key="TokenLifetimeMinutes" value="60" />
MaximumPasswordAge = 30⏎SEC_TOKEN_REQUEST_LIMITS = ADVERTISE_STARTD, READ⏎WindowsAuth=Kerberos
ntdll!RtlUserThreadStart+0x21 and Sheet1!A10
The login node is zorkly012, and the root cause is plugh0001 / plugh0002
PASSWD_CACHE_REFRESH = 300
Invalid client secret provided.&#13;
It is safe to run 12000 steps
""".strip().splitlines()


def spelt(case):
    return case.replace("⏎", "\n").replace("→", "\t")


def expected(case):
    return re.sub("‹(.*?)›", lambda gone: MASK + "\n" * gone[1].count("\n"), spelt(case), flags=re.DOTALL)


def written(case):
    return re.sub("[‹›]", "", spelt(case))


@pytest.mark.parametrize("case", CASES)
def test_the_secret_goes_and_the_rest_stays(redact, case):
    assert redact(written(case), keep_names=True) == expected(case)
    windows = f"First line\n\n{written(case)}\n\nLast line\n".replace("\n", "\r\n")
    assert redact(windows, keep_names=True) == f"First line\n\n{expected(case)}\n\nLast line\n".replace(
        "\n", "\r\n"
    )


@pytest.mark.parametrize("line", HARMLESS)
def test_talk_of_secrets_stays(redact, line):
    assert redact(spelt(line), keep_names=True) == spelt(line)
    assert mask.mask(windows := f"{spelt(line)}\r\n") == windows


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("case", CASES)
def test_a_journal_loses_the_same_secrets_once_and_for_all(case, line_end):
    """Undo writes a masked hold reason back, and must then read the same through the mask."""
    masked = mask.mask(written(case).replace("\n", line_end))
    assert masked.replace("\r", "") == expected(case).replace(MASK, mask.MASK)
    assert mask.mask(masked) == masked


def test_a_journal_too_loses_a_secret_where_it_is_repeated(redact):
    reason = "Cannot run solver --password Zq8xK4w: 'Zq8xK4w' is no option"
    assert "Zq8xK4w" not in mask.mask(reason) + redact(reason)


@pytest.mark.parametrize(
    "again",
    [
        "Tr0ub&dor 3",
        "TR0UB&DOR 3",
        "Tr0ub%26dor%203",
        "Tr0ub&amp;dor 3",
        r"Tr0ub\u0026dor 3",
        "Tr0ub&\ndor 3",
    ],
)
def test_a_secret_goes_where_it_is_repeated_without_its_label(redact, again):
    redacted = redact(
        f"Failed to execute solver with arguments {again}: no such file\n\nPassword='Tr0ub&dor 3'"
    )
    assert (
        redacted.replace("\n", "")
        == f"Failed to execute solver with arguments {MASK}: no such filePassword='{MASK}'"
    )


def test_a_common_word_as_a_password_does_not_wreck_the_log(redact):
    assert redact("Password=failed\nThe job failed.") == f"Password={MASK}\nThe job failed."


@pytest.mark.parametrize("width", [72, 80, 120])
@pytest.mark.parametrize("secret", ["Password=Zq8!xK4#mW7$vB2;", "/password:Zq8!xK4#mW7$vB2", JWT, KEY])
def test_no_piece_is_left_wherever_a_console_cuts_the_line(pseudonyms, width, secret):
    for lead in range(max(width - len(secret) - 2, 1), width + 1):
        line = f"{'.' * (lead - 1)} {secret} and so on"
        text = "\n".join(line[at : at + width] for at in range(0, len(line), width))
        redactor = Redactor(pseudonyms, keep_names=True)
        redactor.learn([text])
        left = redactor.text(text).replace("\n", "").replace(MASK, "")
        assert re.fullmatch(r"\.* ?(/?[Pp]assw?o?r?d?[:=]?)?;? ?(and so on)?", left), text
        assert mask.mask(text).replace("\n", "").replace(mask.MASK, "") == left
        assert mask.mask(mask.mask(text)) == mask.mask(text)


@pytest.mark.parametrize(
    ("key", "value", "result"),
    [
        ("ClaimId", "anything", MASK),
        ("DB_PASSWORD", "two\nlines", MASK),
        ("Admin Password", "welcome", MASK),
        ("AzureStorageConnectionString", "AQAAANCMnd8BFdERjHoAwE9x", MASK),
        ("SchedulerDbConnectionString", "Server=.;Password=x1", f"Server=.;Password={MASK}"),
        ("PublicClaimId", "<127.0.0.1:1>#1#2#...", "<127.0.0.1:1>#1#2#..."),
        ("SEC_PASSWORD_FILE", "/etc/condor/pool", "/etc/condor/pool"),
        ("key", r"HKLM\SOFTWARE\Microsoft\HPC", r"HKLM\SOFTWARE\Microsoft\HPC"),
        ("password", "", ""),
        ("driver_version", "17.10.6.1", "17.10.6.1"),
    ],
)
def test_a_key_says_what_its_value_is(pseudonyms, key, value, result):
    redactor = Redactor(pseudonyms)
    redactor.learn_each([value])
    redactor.learn_fields([(key, value)])
    assert redactor.field(key, value) == result
    assert redactor.leak_in([result]) is None


def test_no_piece_of_a_secret_is_taken_for_a_name(pseudonyms):
    redactor, text = Redactor(pseudonyms), r"Password=Kq7zz@Vx9ww.com; PWD=ZORK\plugh9"
    redactor.learn([text])
    redactor.text("Kq7zz and plugh9")
    assert [(one.kind, one.can_be_kept) for one in redactor.tally.replaced()] == [("unknown", False)] * 2


@pytest.mark.parametrize("value", ["Xq7w>rtz9", "Xq7w&gt;rtz9"])
def test_an_angle_bracket_in_a_value_ends_no_element(redact, value):
    between = "The job was put on hold\n" * 3
    text = f'<add key="Password" value="{value}" />\n{between}GET /a%3C%2Fb\n</appSettings>'
    assert redact(text) == text.replace(value, "[secret-removed]")


def test_a_value_does_not_go_on_across_lines_without_escapes(redact):
    text = "<Password>a%20b\n" + "The job was put on <hold>\n" * 3 + "GET /a%3C%2Fb"
    assert redact(text).count("The job was put on <hold>") == 3


def test_a_passphrase_ends_with_its_sentence_though_the_line_looks_wrapped(redact):
    first = "Bonjour, voici le compte que le service nous a ouvert hier soir, mot de passe : chat noir table."
    assert redact(f"{first}\nLe serveur donne 0x80131904", keep_names=True).endswith(
        "serveur donne 0x80131904"
    )


@pytest.mark.parametrize(
    "end",
    [
        '$password = "‹Zq8xK4w›"⏎schtasks /run /tn nightly',
        "(using password: YES)⏎[guest@localhost ~]$ ls",
        "the user name or password is incorrect.⏎- The job failed",
        "The network password is not⏎correct",
    ],
)
def test_a_full_line_that_is_complete_takes_nothing_of_the_next(redact, end):
    case = "." * (79 - written(end).index("\n")) + f" {end}"
    assert redact(written(case), keep_names=True) == expected(case)
    assert mask.mask(written(case)) == expected(case).replace(MASK, mask.MASK)


def test_an_option_in_quotes(redact):
    assert redact('run.bat "-password" Xq7wrtz9 -v') == 'run.bat "-password" [secret-removed] -v'


def test_a_column_of_any_length(redact, monkeypatch):
    monkeypatch.setattr("diagnostics.redaction.windows.WINDOW", 700)
    monkeypatch.setattr("diagnostics.redaction.windows.MARGIN", 100)
    table = "Id,Kennwort,State\n" + "1,,Online\n" * 900 + "2,{},Online\n"
    assert redact(table.format("open the door"), keep_names=True) == table.format(MASK)
