const IN_SETTINGS =
  `containers/auth.json pypoetry/auth.toml composer/auth.json pnpm/rc helm/registry/config.json helm/repositories.yaml
  argocd/config hcloud/cli.toml linode-cli scw/config.yaml exoscale/exoscale.toml openstack/clouds.yaml openstack/secure.yaml
  com.vercel.cli/auth.json netlify/config.json .wrangler/config/* configstore/firebase-tools.json configstore/snyk.json stripe/config.toml
  ngrok/ngrok.yml doctl/config.yaml turso/settings.json planetscale/access-token atlascli/config.toml tea/config.yml
  github-copilot/hosts.json github-copilot/apps.json dart/pub-credentials.json sops/age/keys.txt age/keys.txt uv/credentials/*`
    .split(/\s+/)
    .join();

export const CREDENTIALS = [
  "**/{id_rsa*,id_dsa*,id_ecdsa*,id_ed25519*,*.pem,*.key,*.p12,*.pfx,*.p8,*.ppk,*.jks,*.keystore,*.kdbx}",
  "**/{.netrc,.pgpass,.pypirc,.git-credentials,.htpasswd,.vault-token,credentials.json,*-firebase-adminsdk-*.json,service-account*.json,serviceAccount*.json}",
  "**/{secrets.json,secrets.yml,secrets.yaml,secrets.toml,client_secret*.json}",
  "~/{.ssh,.gnupg,.azure,.password-store,.aws/sso,.aws/cli,.config/gcloud,.config/op,.config/sops,Library/Keychains}/**",
  "~/{.aws/credentials,.kube/config,.docker/config.json,.npmrc,.yarnrc.yml,.my.cnf,.s3cfg,.terraformrc,.gem/credentials}",
  "~/{.cargo/credentials,.cargo/credentials.toml,.terraform.d/credentials.tfrc.json,.m2/settings.xml,.gradle/gradle.properties}",
  "~/.config/{gh/hosts.yml,glab-cli/config.yml,hub,rclone/rclone.conf,doctl/config.yaml,git/credentials}",
  "~/{.cache/huggingface,.huggingface}/{token,stored_tokens}",
  "~/AppData/Roaming/{GitHub CLI/hosts.yml,gcloud/*.db,gcloud/*credentials.json,postgresql/pgpass.conf,Microsoft/UserSecrets/**}",
  // Package registries and images
  "~/{.composer/auth.json,.bundle/config,.hex/hex.config,.m2/settings-security.xml,.sbt/.credentials,.ivy2/.credentials,.nuget/NuGet/NuGet.Config}",
  "~/{.dockercfg,.pub-cache/credentials.json,.bunfig.toml,.conda/tokens/*,.jfrog/jfrog-cli.conf*,.local/share/gem/credentials}",
  // Clouds, clusters and hosts
  "~/{.boto,.passwd-s3fs,.oci/config,.oci/sessions/**,.aliyun/config.json,.bluemix/config.json,.cf/config.json,.mc/config.json,.b2_account_info}",
  "~/{.pulumi/credentials.json,.fly/config.yml,.railway/config.json,.netlify/config.json,.wrangler/config/*,.supabase/access-token,.serverlessrc}",
  "~/{.kube/config-*,.kube/config.*,.kube/*.yaml,.talos/config,.cloudflared/*.json,.render/cli.yaml,.expo/state.json,.sfdx/*.json,.doppler/.doppler.yaml,.circleci/cli.yml,.travis/config.yml}",
  // Databases and other services
  "~/{.mylogin.cnf,.pg_service.conf,.databrickscfg,.snowsql/config,.snowflake/*.toml,.dbt/profiles.yml,.influxdbv2/configs}",
  "~/{.kaggle/kaggle.json,.modal.toml,.sentryclirc,.dogrc,.twilio-cli/config.json,.ngrok2/ngrok.yml,.vault_pass*,.authinfo,_netrc,.msmtprc}",
  "~/{.subversion/auth/**,.local/share/keyrings/*,.config/solana/id.json,.foundry/keystores/*,.ethereum/keystore/*,.bitcoin/**/wallet.dat}",
  // Where each system keeps a program's settings
  `~/{.config,.local/share,Library/Application Support,Library/Preferences}/{${IN_SETTINGS}}`,
  // Browsers
  "~/{.mozilla,.config,Library/Application Support}/**/{logins.json,key4.db,cookies.sqlite,Login Data,Cookies}",
  // Servers
  "/etc/{rancher/k3s/k3s.yaml,rancher/rke2/rke2.yaml,kubernetes/*.conf,wireguard/*.conf,mysql/debian.cnf,krb5.keytab,ceph/*.keyring}",
  "/etc/{gitlab/gitlab-secrets.json,gitlab-runner/config.toml,NetworkManager/system-connections/*,apt/auth.conf,apt/auth.conf.d/*,shadow-,master.passwd}",
  "/{var/lib/rancher/*/server/*token,run/user/*/containers/auth.json}",
  "/{etc/shadow,etc/gshadow,etc/ssh/ssh_host_*_key,etc/ssl/private/*,proc/*/environ,run/secrets/*,var/run/secrets/**}",
];
