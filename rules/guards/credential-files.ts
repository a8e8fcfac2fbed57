export const CREDENTIALS = [
  "**/{id_rsa*,id_dsa*,id_ecdsa*,id_ed25519*,*.pem,*.key,*.p12,*.pfx,*.p8,*.ppk,*.jks,*.keystore,*.kdbx}",
  "**/{.netrc,.pgpass,.pypirc,.git-credentials,.htpasswd,.vault-token,credentials.json,*-firebase-adminsdk-*.json,service-account*.json,serviceAccount*.json}",
  "**/{secrets.json,secrets.yml,secrets.yaml,secrets.toml,client_secret*.json}",
  "~/{.ssh,.gnupg,.azure,.password-store,.aws/sso,.aws/cli,.config/gcloud,.config/op,.config/sops,Library/Keychains}/**",
  "~/{.aws/credentials,.kube/config,.docker/config.json,.npmrc,.yarnrc.yml,.my.cnf,.s3cfg,.terraformrc,.gem/credentials}",
  "~/{.cargo/credentials,.cargo/credentials.toml,.terraform.d/credentials.tfrc.json,.m2/settings.xml,.gradle/gradle.properties}",
  "~/.config/{gh/hosts.yml,glab-cli/config.yml,hub,rclone/rclone.conf,doctl/config.yaml,git/credentials}",
  "~/.cache/huggingface/token",
  "/{etc/shadow,etc/gshadow,etc/ssh/ssh_host_*_key,etc/ssl/private/*,proc/*/environ,run/secrets/*,var/run/secrets/**}",
];
