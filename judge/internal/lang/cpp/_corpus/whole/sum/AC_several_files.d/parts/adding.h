long long total();
