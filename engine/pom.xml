<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sharkreplay</groupId>
    <artifactId>shark-replay</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>shark-engine</artifactId>
  <name>Shark Replay: engine</name>

  <dependencies>
    <dependency>
      <groupId>io.sharkreplay</groupId>
      <artifactId>shark-proto</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A profile, so that a build without tests does not download their libraries. -->
      <id>tests</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
          <value>!true</value>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.awaitility</groupId>
          <artifactId>awaitility</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>net.jqwik</groupId>
          <artifactId>jqwik</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp</artifactId>
          <version>0.27.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.tngtech.archunit</groupId>
          <artifactId>archunit</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>fuzz</id>
      <properties>
        <skipTests>true</skipTests>
        <fuzz.seconds>60</fuzz.seconds>
        <fuzz.command>-Xmx256m -cp %classpath com.code_intelligence.jazzer.Jazzer --instrumentation_includes=io.sharkreplay.** --disabled_hooks=com.code_intelligence.jazzer.sanitizers.FilePathTraversal -max_total_time=${fuzz.seconds} -timeout=10</fuzz.command>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <!-- Findings are saved here. The first folder of boards is where new inputs go. -->
              <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
            </configuration>
            <executions>
              <execution>
                <id>boards</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>${fuzz.command} --target_class=io.sharkreplay.game.BoardFuzzer . ../../../samples</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>replays</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>${fuzz.command} --target_class=io.sharkreplay.replay.ReplayFuzzer</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
